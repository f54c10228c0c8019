import {
  createSection,
  createTrack,
  type Sequence,
  type TimeRange,
  type Track,
  type TrackType,
  timeOfBar,
} from '@sequoia/sdk';
import type { Form } from '../music/form';

/** Something that is fully in place at a bar, and lasts until the next cue is. */
export interface Cue<Data> {
  /** Zero-based. */
  bar: number;
  /** How many bars before `bar` the change begins. */
  lead: number;
  data: Data;
}

/** The zero-based bar of a song that is `bars` into one of its parts. */
export function barOf({ name, parts }: Form, part: string, bars = 0): number {
  const found = parts.find((one) => one.name === part);
  if (!found) throw new Error(`${name} has no part called ${part}`);
  return found.bar + bars;
}

export const barRange = (tempo: Sequence['tempo'], bar: number, bars: number): TimeRange => ({
  start: timeOfBar(tempo, bar),
  end: timeOfBar(tempo, bar + bars),
});

/** A beat after a song's last bar. What lasts until then still holds when the playhead rests on the end. */
export const pastTheEnd = ({ bars }: Form): number => bars + 0.25;

/** Each cue overlaps the one before by its lead, which makes a crossfade. */
export function cueTrack<Data>(
  type: TrackType<Data>,
  cues: readonly Cue<Parameters<typeof createSection<Data>>[2]>[],
  form: Form,
  tempo: Sequence['tempo'],
): Track {
  const sections = cues.map(({ bar, lead, data }, index) => {
    const end = cues[index + 1]?.bar ?? pastTheEnd(form);
    return createSection(type, { start: timeOfBar(tempo, bar - lead), end: timeOfBar(tempo, end) }, data);
  });
  return createTrack(type, sections);
}
