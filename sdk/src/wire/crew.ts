import type { GalleryCamera } from '../cuts/switcher';
import type { Id } from '../model/show';
import type { TempoMap } from '../time/tempo';
import type { Ticks, TimeRange } from '../time/ticks';
import type { Anchor } from '../transport/anchor';

/** All that a crew's phone is told. */

export interface CrewShot extends TimeRange {
  number: string;
  camera: string;
  cameraId: Id | null;
  /** The name of the camera that it is taken for, while that is out. */
  standsInFor?: string;
  /** Null for the whole group. */
  target: string | null;
  notes: string;
  dissolves: boolean;
}

export interface CrewSong {
  name: string;
  length: Ticks;
  tempo: TempoMap;
  shots: CrewShot[];
}

/** What changes with the show, and not as time passes. */
export interface CrewSheet {
  cameras: GalleryCamera[];
  song: CrewSong;
  /** In time order. */
  markers: { name: string; at: Ticks; end?: Ticks }[];
  /** Of its shots, only each camera's first. */
  next: CrewSong | null;
  /** The song plays on into the next. */
  continues: boolean;
}

export interface Tally {
  program?: Id;
  /** The camera that is being dissolved from. */
  leaving?: Id;
  preview?: Id;
  /** The start of the take's shot that is on, if the take is in charge. */
  shot?: Ticks;
  /** When the next cut is due. There is none while the director holds a camera, or records. */
  until?: Ticks;
}

export interface CrewAir {
  anchor: Anchor;
  recording: boolean;
  tally: Tally;
  /** The tally from a time on the host's clock, sent ahead so that a slow network doesn't delay a cut. */
  coming?: { clock: Ticks; tally: Tally };
}

/** Both are null while no show is open. A phone has been sent all that there is to know before each pong. */
export type CrewNews =
  | { type: 'sheet'; sheet: CrewSheet | null }
  | { type: 'air'; air: CrewAir | null }
  | { type: 'pong'; sent: number; clock: Ticks };

/** All that a phone says. */
export interface CrewPing {
  sent: number;
  camera: Id | null;
}

/** The code with which the host closes the socket of one phone too many. */
export const CREW_IS_FULL = 1013;
