import type { Group, Object3D } from 'three';
import type { ObjectView, World } from '../evaluate/world';
import type { MediaAccess } from './media';

export interface PresenterContext<Data = unknown, State extends object = object, Live = unknown> {
  /** In the window's one scene. Geometries, materials and their textures in it are disposed with it. */
  group: Group;
  object: ObjectView<Data, State, Live>;
  /** `low` where there is no GPU, so that every pixel and every light is dear. */
  quality: 'low' | 'high';
  media: MediaAccess;
  /** Has the stage drawn again although the show stands still, as when a video's frame has arrived. */
  redraw(): void;
  /** Sends a node's pictures and shaders to the GPU a little at a time. Show it once this resolves. */
  prepare(node: Object3D): Promise<void>;
}

/**
 * Draws one object. It is made anew when the song or the object's data changes, but not for a field that is
 * also a key of the state, such as `position`: tracks may change those too, so `update` has to read them.
 */
export interface Presenter {
  /** Brings the group up to the object's state. Several cameras may then draw it. */
  update(world: World): void;
  dispose?(): void;
}
