import type { Named } from './losses';
import type { Span } from './times';

/** Our own metadata on a clip, under `sequoia`. */
export interface Shot {
  camera: string;
  bank?: number;
  slot?: number;
  number?: string;
  target?: string;
  notes?: string;
}

/** Its span is in the time of the item that it is on. */
export interface Mark extends Named, Span {
  /** It was an EDL's locator, whose time is a record timecode. */
  locator: boolean;
}

interface Timed extends Named {
  /** The part of its own time that is used. */
  range: Span;
  marks: Mark[];
}

/** Audio and disabled clips are gaps too. Black is a gap that hides what is below it. */
interface Gap extends Timed {
  kind: 'gap' | 'black';
}

interface Clip extends Timed {
  kind: 'clip';
  shot: Shot;
}

/** A track's children follow one another. A stack's all begin at 0, and the last is on top. */
export interface Composition extends Timed {
  kind: 'track' | 'stack';
  children: (Item | Dissolve)[];
  /** It has a clip to show, at some depth. */
  pictured: boolean;
  /** Where an EDL put its first event, if it was made from one. */
  recordIn?: number;
}

/** It takes no time of its own, and straddles the cut that it stands on. */
export interface Dissolve extends Named {
  kind: 'dissolve';
  before: number;
  after: number;
}

export type Item = Gap | Clip | Composition;

export const lengthOf = (item: Item | Dissolve): number =>
  item.kind === 'dissolve' ? 0 : item.range.end - item.range.start;

export const isPictured = (item: Item | Dissolve): boolean =>
  item.kind === 'clip' || ('pictured' in item && item.pictured);
