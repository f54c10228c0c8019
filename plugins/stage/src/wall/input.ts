import type { ObjectView } from '@sequoia/sdk';
import type { Texture } from 'three';

/** Where another plugin's view puts a picture on the main wall, over its patterns. The deck reflects it. */
export interface WallInput {
  /** The wall's width over its height. */
  readonly aspect: number;
  /** For each stage that is being presented. Colours are as displayed, and premultiplied by their alpha. */
  readonly pictures: WeakMap<ObjectView, Texture>;
}
