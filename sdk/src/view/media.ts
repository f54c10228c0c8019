import type { Object3D } from 'three';
import type { Id } from '../model/show';
import type { VideoFile, VideoPlayers } from './video';

/** What three's `GLTFLoader.register` takes. */
export type GltfPlugin = (parser: never) => { name?: string };

export interface ModelScene {
  /** In the file's own units and axes, at rest. */
  root: Object3D;
  /** In a glTF's order, and undefined if not in its scene; or in the order that an FBX is traversed. */
  nodes: readonly (Object3D | undefined)[];
  /** What glTF plugins have put in the result's `userData`. */
  userData: Record<string, unknown>;
}

/** Makes something of a file, such as a picture or a model. What it throws becomes the file's `problem`. */
export type Decoder<Decoded> = (file: {
  name: string;
  /** For a media element, which streams it. */
  url: string;
  /** The file's own, or those of one of the `companions` that its `MediaHandler` names. */
  bytes(companion?: string): Promise<ArrayBuffer>;
  /** Loads it as glTF, which may be compressed with Draco or meshopt, or as FBX. Nothing is ever downloaded. */
  scene(...plugins: GltfPlugin[]): Promise<ModelScene>;
}) => Promise<Decoded>;

export interface MediaAccess {
  /** Like `audio`, for any kind of file. The result is kept for each decoder, so define that once. */
  decode<Decoded>(media: Id, decoder: Decoder<Decoded>): Decoded | undefined;
  /**
   * The decoded sound, or undefined while it loads or if it can't be had; the user is told why.
   * Presenters, painters and sounds are run again once it arrives.
   */
  audio(media: Id): AudioBuffer | undefined;
  /** The same for a video. */
  video(media: Id): VideoFile | undefined;
  /** Makes players for videos, which you must close. `onFrame` is called as each new frame arrives. */
  players(onFrame: () => void): VideoPlayers;
  /** Why a file can't be had, if it can't. */
  problem(media: Id): string | undefined;
}
