import { join } from 'node:path';

/** What scripts/build-sdk.mjs leaves for plugin authors, beside the bundle that this runs in. */
export const authorFiles = {
  /** JSON: the text of each declaration file, by a path such as `node_modules/@sequoia/sdk/index.d.ts`. */
  types: join(__dirname, 'sdk-types.json'),
  /** `@sequoia/sdk`, as npm installs it. */
  packedSdk: join(__dirname, 'sdk.tgz'),
  /** JSON: for each template, the text of its files by path. */
  templates: join(__dirname, 'templates.json'),
};
