import lights, { type LightHandles } from '@sequoia/plugin-lights';
import props, { type PropHandles } from '@sequoia/plugin-props';
import { definePlugin } from '@sequoia/sdk';

export type Kinds = Pick<LightHandles, 'light'> & Pick<PropHandles, 'prop'>;

/** The builder keeps nothing in a show, and only passes on to its view the types that it adds. */
export default definePlugin(
  (builder): Kinds => ({ light: builder.use(lights).light, prop: builder.use(props).prop }),
);
