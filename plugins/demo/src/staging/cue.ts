import { type Sequence, type TimeRange, timeOfBar } from '@sequoia/sdk';
import { BARS, PARTS } from '../music/form';

/** Something that is fully in place at a bar, and lasts until the next cue is. */
export interface Cue<Data> {
  /** Zero-based. */
  bar: number;
  /** How many bars before `bar` the change begins. */
  lead: number;
  data: Data;
}

/** The zero-based bar of the song that is `bars` into one of its parts. */
export function barOf(part: string, bars = 0): number {
  const found = PARTS.find(({ name }) => name === part);
  if (!found) throw new Error(`The song has no part called ${part}`);
  return found.bar + bars;
}

/** Each cue overlaps the one before by its lead, which makes a crossfade. */
export function rangeOf(cues: readonly Cue<unknown>[], index: number, tempo: Sequence['tempo']): TimeRange {
  const { bar = 0, lead = 0 } = cues[index] ?? {};
  // The last cue outlasts the song by a beat, so that it still holds when the playhead rests on the end.
  const end = cues[index + 1]?.bar ?? BARS + 0.25;
  return { start: timeOfBar(tempo, bar - lead), end: timeOfBar(tempo, end) };
}
