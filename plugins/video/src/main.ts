import { definePlugin } from '@sequoia/sdk';

/** Encoding needs a browser, so all of this plugin is in its view entry. */
export default definePlugin(() => ({}));
