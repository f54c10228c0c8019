import type { CameraPose } from '../cuts/picture';
import type { Id, Marker } from '../model/show';
import type { Ticks, TimeRange } from '../time/ticks';
import type { Timebase } from '../time/timecode';

/** What a file says of a camera, apart from when it is on. */
export interface ImportedCamera {
  name: string;
  /** What cuts call it, if not `name`: for two cameras that share one. */
  key?: string;
  /** Where it goes if it is new and that place is free. Both count from 1. */
  bank?: number;
  slot?: number;
  /** Where it is, at times in the song. A camera that has this is always added as a new one. */
  path?: readonly { at: Ticks; pose: CameraPose }[];
}

/** Its times count from the song's start. */
export interface ImportedCut extends TimeRange {
  /** The name of one of the rig's cameras, or a slot as in `3` or `Cam 3`, or the name for a new camera. */
  camera: string;
  /** It begins at `start`. */
  dissolve?: Ticks;
  number?: string;
  /** The name of whoever is followed. */
  target?: string;
  notes?: string;
}

export interface ImportedTake {
  /** By default the file's. */
  name?: string;
  /** The file's. An empty song takes it on; in any other the cuts go to the nearest of the song's frames. */
  timebase?: Timebase;
  /** What the file calls time 0. An empty song takes it on. */
  startTimecode?: string;
  /** If the file goes on after its last cut. */
  length?: Ticks;
  /** In any order. Where two overlap, the later start wins. With none, only the cameras that have a `path` are added. */
  cuts: readonly ImportedCut[];
  cameras?: readonly ImportedCamera[];
  markers?: readonly Omit<Marker, 'id'>[];
}

/** An `ImportedTake` as a switcher is given it: its cuts are in order, on frames, and don't overlap. */
export interface TakeOrder {
  name: string;
  /** In the order that they are first seen. Those without an `id` are to be added to the rig. */
  cameras: readonly (ImportedCamera & { id?: Id })[];
  cuts: readonly ImportedCut[];
  /** The show is being made from the file, so the cameras that it started with are no one's work. */
  newShow: boolean;
}
