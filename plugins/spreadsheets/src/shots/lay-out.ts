import { frames, type ImportContext, seconds, type TimeRange, ticks } from '@sequoia/sdk';
import { brief, cellOf, linesOf, type Row, refusalAt, type Sheet } from '../sheet';
import type { Columns } from '../table/choose-columns';
import type { ShotRow } from '../table/shot-rows';
import type { ListTimes } from '../times/read-times';

const LAST_SHOT_SECONDS = 5;

export type LaidShot = ShotRow & TimeRange;

/** Some editors give the last frame of a shot as its out, which would leave a frame of black at every cut. */
function outsAreLastFrames({ rows, timebase }: ListTimes, { ask, note }: ImportContext): boolean {
  if (!timebase || rows.length < 3) return false;
  const frame = frames(1, timebase.rate);
  if (!rows.slice(1).every(({ start }, i) => start === (rows[i]?.end ?? Number.NaN) + frame)) return false;
  const answer = ask({
    id: 'outs',
    title: 'An out is',
    choices: [
      { value: 'last', label: "The shot's last frame" },
      { value: 'next', label: 'The frame after the shot' },
    ],
    assumed: 'last',
  });
  if (answer === 'last')
    note("Every out is a frame before the next in, so outs were read as the shots' last frames");
  return answer === 'last';
}

/** Gives each row a start and an end, in time order. One with no start follows the row above; with no end it runs to the next. */
export function layOut(
  sheet: Sheet,
  shots: readonly ShotRow[],
  columns: Columns,
  times: ListTimes,
  context: ImportContext,
): LaidShot[] {
  const { song, emptySong, note } = context;
  const frame = frames(1, (times.timebase ?? song).rate);
  const extra = !sheet.exported && outsAreLastFrames(times, context) ? frame : 0;
  const noted: Record<'followed' | 'disagree' | 'backward', Row[]> = {
    followed: [],
    disagree: [],
    backward: [],
  };
  let above: { start: number; end?: number } | undefined;
  const placed = shots.map((shot, i) => {
    const { row } = shot;
    const { start: given, end: out, duration } = times.rows[i] ?? {};
    const counted =
      out !== undefined && duration !== undefined && out >= duration ? out - duration : undefined;
    const start = given ?? counted ?? (above || columns.start ? above?.end : 0);
    const blamed = (columns.start ?? columns.end ?? columns.duration)?.index ?? 0;
    if (start === undefined || (given ?? out ?? duration) === undefined)
      throw refusalAt(sheet, row, blamed, 'the shot has no time; fill it in, or delete the row');
    const end = out === undefined ? (duration === undefined ? undefined : start + duration) : out + extra;
    if (shot.camera !== undefined && end !== undefined && end < start) {
      const column = columns.end?.index ?? blamed;
      throw refusalAt(sheet, row, column, `the shot ends at ${brief(cellOf(row, column))}, before it starts`);
    }
    if (columns.start && given === undefined) noted.followed.push(row);
    if (end !== undefined && duration !== undefined && Math.abs(end - start - duration) > frame * 1.5)
      noted.disagree.push(row);
    if (above && start < above.start && shot.camera !== undefined) noted.backward.push(row);
    above = { start, end };
    return { ...shot, start, end };
  });
  const { followed, disagree, backward } = noted;
  if (followed.length > 0)
    note(`Shots with no start were placed by their other times, in rows ${linesOf(followed)}`);
  if (disagree.length > 0)
    note(`Where the end and the length disagree, the end was used, in rows ${linesOf(disagree)}`);
  if (backward.length > 0)
    note(`Shots that start before the one above were put in time order, in rows ${linesOf(backward)}`);

  // A template's unused row may show a time of 0, which ends nothing.
  const closing = placed.at(-1);
  if (closing && closing.camera === undefined && closing.start <= (placed.at(-2)?.start ?? 0)) placed.pop();
  placed.sort((a, b) => a.start - b.start);
  const lastEnd = (start: number): number => {
    if (!emptySong && start + frame <= song.length) return song.length;
    note(`The last shot has no end, so it was given ${LAST_SHOT_SECONDS} seconds`);
    return start + seconds(LAST_SHOT_SECONDS);
  };
  return placed.map(({ start, end, ...shot }, i) => ({
    ...shot,
    start: ticks(start),
    end: ticks(end ?? placed[i + 1]?.start ?? (shot.camera === undefined ? start : lastEnd(start))),
  }));
}
