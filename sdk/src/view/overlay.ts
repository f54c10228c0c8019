import type { ObjectView, World } from '../evaluate/world';
import type { MediaAccess } from './media';

export interface OverlayContext<Data = unknown, State extends object = object, Live = unknown> {
  /** Scaled so that the picture is 1920 by 1080 units, whatever its pixels. Leave what is on it. */
  canvas: CanvasRenderingContext2D;
  object: ObjectView<Data, State, Live>;
  /** The moment being drawn, which need not be the playhead's. */
  world: World;
  media: MediaAccess;
}

/**
 * Draws an object over program. A window calls it again only when the object's state, the show or a file has
 * changed, so whatever moves must be in the state.
 */
export type Overlay<Data = unknown, State extends object = object, Live = unknown> = (
  context: OverlayContext<Data, State, Live>,
) => void;
