import { frames, type Marker, Refusal, type Timebase } from '@sequoia/sdk';
import { framesInDay } from '../clock';
import type { EditEvent, ListedMarker } from './edit-list';
import { frameOf, type Label } from './label';
import type { Losses } from './losses';

/** The song, by the frames of the list's record times. */
export interface SongSpan {
  timebase: Timebase;
  start: number;
  length: number;
}

/** How many frames after the song's start a time of day next comes. NaN if the timebase has no such time. */
export function framesInto({ timebase, start }: Omit<SongSpan, 'length'>, label: Label): number {
  const day = framesInDay(timebase);
  try {
    return (((frameOf(label, timebase, 0) - start) % day) + day) % day;
  } catch (error) {
    if (error instanceof Refusal) return Number.NaN;
    throw error;
  }
}

/** A marker has a record time. One that is not in the song may have its event's source time. */
function timeOf({ at }: ListedMarker, { edits }: EditEvent, song: SongSpan): number | undefined {
  const time = framesInto(song, at);
  if (time <= song.length) return time;
  const edit = edits.at(-1);
  if (!edit) return undefined;
  const intoSource = time - framesInto(song, edit.sourceIn);
  const moved = framesInto(song, edit.recordIn) + intoSource;
  const within = intoSource >= 0 && moved < Math.min(song.length, framesInto(song, edit.recordOut));
  return within ? moved : undefined;
}

export function placeMarkers(
  events: readonly EditEvent[],
  song: SongSpan,
  losses: Losses,
): Omit<Marker, 'id'>[] {
  const { rate } = song.timebase;
  return events.flatMap((event) =>
    event.markers.flatMap((marker) => {
      const at = timeOf(marker, event, song);
      if (at === undefined) {
        losses.add('marker', marker.line);
        return [];
      }
      const length = marker.frames ?? 0;
      const last = marker.end ? framesInto(song, marker.end) : at + (length > 1 ? length : 0);
      const end = Math.min(last, song.length);
      return { name: marker.name, at: frames(at, rate), ...(end > at && { end: frames(end, rate) }) };
    }),
  );
}
