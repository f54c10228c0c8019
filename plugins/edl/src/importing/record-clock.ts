import { Refusal, type Timebase } from '@sequoia/sdk';
import { framesInDay } from '../clock';
import { isBlack } from '../reels';
import type { Edit } from './edit-list';
import { frameOf, type Label, secondsOf } from './label';

const HALF_A_DAY = 12 * 3600;

/** The frame of a record time. Times after a midnight that the list passes go on from those before it. */
export type RecordClock = (label: Label, line: number) => number;

/** Times before this second of the day are the next day's. It is 0 unless the list's times fall back by hours. */
function dayBreak(edits: readonly Edit[]): number {
  const listed = edits.flatMap(({ reel, recordIn, recordOut }) => {
    if (recordIn.text === recordOut.text) return [];
    // Premiere ends some of its black filler at 00:00:00:00, at any time of day.
    const filler = isBlack(reel) && secondsOf(recordOut) + recordOut.frame === 0;
    return (filler ? [recordIn] : [recordIn, recordOut]).map(secondsOf);
  });
  if (!listed.some((time, i) => time - (listed[i + 1] ?? time) > HALF_A_DAY)) return 0;
  // The show is over during the longest stretch of the day that has no edit.
  let longest = { length: 0, middle: 0 };
  for (const [i, time] of listed.sort((a, b) => a - b).entries()) {
    const length = (listed[i + 1] ?? time) - time;
    if (length > longest.length) longest = { length, middle: time + length / 2 };
  }
  return longest.middle;
}

export function recordClock(edits: readonly Edit[], timebase: Timebase): RecordClock {
  const [day, before] = [framesInDay(timebase), dayBreak(edits)];
  return (label, line) => frameOf(label, timebase, line) + (secondsOf(label) < before ? day : 0);
}

/** From the first record-in to the last record-out. Black and sound count, as the music may start before the picture. */
export function songSpan(edits: readonly Edit[], clock: RecordClock): { start: number; end: number } {
  const span = { start: Infinity, end: 0 };
  for (const { recordIn, recordOut, line } of edits) {
    try {
      const [from, to] = [clock(recordIn, line), clock(recordOut, line)];
      if (to > from) Object.assign(span, { start: Math.min(span.start, from), end: Math.max(span.end, to) });
    } catch (error) {
      // The picture's times have been checked. A fault in what is left out is no reason to refuse the rest.
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return span;
}
