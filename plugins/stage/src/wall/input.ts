import type { Texture } from 'three';

/** Where another plugin's view puts a picture on the main wall, over its patterns. The deck reflects it. */
export interface WallInput {
  /** The wall's width over its height. */
  readonly aspect: number;
  /** Colours as displayed, premultiplied by their alpha. */
  picture: Texture | null;
}
