import type { OwnValues } from '../own-comments';
import type { Label } from './label';

/** One numbered line. An event with a transition has two: what it is from, and what it is to. */
export interface Edit {
  line: number;
  number: string;
  reel: string;
  video: boolean;
  audio: boolean;
  /** A key's background is a `cut`. */
  transition: 'cut' | 'dissolve' | 'wipe' | 'key';
  /** Of the transition, in frames. */
  duration: number;
  sourceIn: Label;
  sourceOut: Label;
  recordIn: Label;
  recordOut: Label;
  /** What the last FCM line before it says, which is said of its source. */
  sourceDrop?: boolean;
  /** Source frames a second, from an M2 line. */
  speed?: number;
  /** How long after the record-in the picture starts, in a split edit. */
  videoDelay?: Label;
}

export interface ListedMarker {
  line: number;
  at: Label;
  name: string;
  frames?: number;
  end?: Label;
}

/** The edits under one number, and what the comments after them say. */
export interface EditEvent {
  edits: Edit[];
  fromClip?: string;
  toClip?: string;
  /** The source's file, without its folder. */
  file?: string;
  notes: string[];
  markers: ListedMarker[];
  /** It has a marker line as Resolve writes it. */
  resolveMarker?: boolean;
  own: OwnValues;
}

/** A file as written: nothing in it depends on the rate. */
export interface EditList {
  title?: string;
  /** For each FCM line, whether it says drop-frame. */
  modes: boolean[];
  events: EditEvent[];
}
