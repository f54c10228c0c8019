import { frames, type ImportContext, parseTimecode, Refusal, seconds, type Timebase } from '@sequoia/sdk';
import { brief, type Row, refusalAt, type Sheet } from '../sheet';
import type { Columns } from '../table/choose-columns';
import type { Table } from '../table/choose-sheet';
import { chooseOrigin, type Origin } from './choose-origin';
import { chooseTimebase } from './choose-timebase';
import { settleClocks } from './settle-clocks';
import { bareUnit, numberValues, SECONDS_OR_FRAMES, settleNumber, usualStep } from './settle-numbers';
import { type RowTimes, rowTimes, type TimeCell, timeCell } from './time-cells';
import type { Unit } from './units';

const HOUR = seconds(3600);
/** A timecode has two digits of hours. */
const LAST_LABEL_SECONDS = 100 * 3600;

/** In ticks, and from the song's start. */
type Times = Partial<Record<keyof RowTimes, number>>;

export interface ListTimes {
  rows: Times[];
  timebase?: Timebase;
  startTimecode?: string;
}

const tooLate = (sheet: Sheet, { row, column, text }: TimeCell): Refusal =>
  refusalAt(sheet, row, column.index, `"${brief(text)}" is more than 24 hours into the song`);

/** From 00:00:00:00, for a cell whose form is settled. */
export function ticksOf(sheet: Sheet, cell: TimeCell, timebase: Timebase): number {
  const { time, row, column } = cell;
  const size = time.form === 'exact' ? time.seconds + (time.frames ?? 0) / 60 : time.size;
  if (!(size < LAST_LABEL_SECONDS)) throw tooLate(sheet, cell);
  if (time.form === 'exact') return seconds(time.seconds) + frames(time.frames ?? 0, timebase.rate);
  if (time.form !== 'timecode') return seconds(time.size);
  try {
    return frames(parseTimecode(time.label, timebase), timebase.rate);
  } catch (error) {
    throw error instanceof Refusal ? refusalAt(sheet, row, column.index, error.message) : error;
  }
}

/** Whole lengths beside timecodes are frames if, as seconds, they would mostly run far past the next shot's start. */
function unitBesideTimecodes(rows: readonly RowTimes[], { ask, note }: ImportContext): Unit {
  const overruns = rows.flatMap(({ start, end, duration }, i) => {
    const next = end ?? rows[i + 1]?.start;
    return start && next && duration ? [duration.time.size > 4 * (next.time.size - start.time.size) + 1] : [];
  });
  const likely = overruns.filter(Boolean).length * 2 > overruns.length ? 'frames' : 'seconds';
  const answer = ask({
    id: 'lengths',
    title: 'Bare lengths are',
    why: 'The lengths could be seconds or frames',
    choices: SECONDS_OR_FRAMES,
    assumed: overruns.length > 0 ? likely : undefined,
  }) as Unit;
  if (answer === 'frames') note('The lengths have no unit, and were read as frames');
  return answer;
}

function settleNumbers(
  sheet: Sheet,
  rows: readonly RowTimes[],
  cells: readonly TimeCell[],
  context: ImportContext,
): void {
  const values = numberValues(cells, sheet, context);
  const isBare = (cell?: TimeCell): cell is TimeCell => cell?.time.form === 'number' && !cell.time.unit;
  const valuesOf = (some: (TimeCell | undefined)[]): number[] =>
    some.filter(isBare).map((cell) => values.get(cell) ?? 0);
  const places = valuesOf(rows.flatMap(({ start, end }) => [start, end]));
  const lengths = valuesOf(rows.map(({ duration }) => duration));

  const timecoded = rows.some(({ start }) => start?.time.form === 'timecode');
  let unit: Unit = 'seconds';
  if (timecoded && places.length === 0 && lengths.length > 0 && lengths.every(Number.isInteger))
    unit = unitBesideTimecodes(rows, context);
  else if (places.length + lengths.length > 0) {
    const step =
      places.length > 0 ? usualStep(places) : lengths.reduce((a, b) => Math.min(a, b), lengths[0] ?? 0);
    unit = bareUnit([...places, ...lengths], step, context);
  }
  for (const [cell, value] of values)
    settleNumber(cell, value, (cell.time.form === 'number' && cell.time.unit) || unit);
}

/** Every row's times, read in the light of all the others. */
export function readTimes(
  table: Table,
  shots: readonly Row[],
  columns: Columns,
  context: ImportContext,
): ListTimes {
  const { sheet } = table;
  const { song, emptySong } = context;
  const rows = shots.map((row) => rowTimes(sheet, row, columns));
  const cells = rows.flatMap(({ start, end, duration }) =>
    [start, end, duration].flatMap((cell) => cell ?? []),
  );
  settleNumbers(sheet, rows, cells, context);
  settleClocks(cells, !columns.start && !columns.end, context);
  const timebase = chooseTimebase(table, columns, cells, context);
  const read = (cell: TimeCell): number => ticksOf(sheet, cell, timebase ?? song);

  // Timecodes, and times on a clock that begin after the first hour, are labels. The rest count from the song's start.
  const places = rows.flatMap(({ start, end }) => [start, end].flatMap((cell) => cell ?? []));
  const timecoded = places.some(({ time }) => time.form === 'timecode');
  const isLabel = ({ time }: TimeCell): boolean =>
    time.form === 'timecode' || (time.form === 'clock' && time.fields.length === 3);
  const labels = places.filter(isLabel);
  const late = labels[0] !== undefined && read(labels[0]) >= 22 * HOUR;
  const day =
    timecoded && timebase ? frames(parseTimecode('24:00:00:00', timebase), timebase.rate) : 24 * HOUR;
  const unwrapped = (cell: TimeCell): number => read(cell) + (late && read(cell) < 6 * HOUR ? day : 0);
  const sorted = labels.map(unwrapped).sort((a, b) => a - b);
  const [first = Number.POSITIVE_INFINITY, middle = first] = [sorted[0], sorted[sorted.length >> 1]];
  const [stated] = shots;
  const given = stated && timecoded ? timeCell(sheet, stated, columns.origin) : undefined;
  let origin: Origin = { at: 0 };
  if (given?.time.form === 'timecode' && read(given) <= first)
    origin = { at: read(given), timecode: given.time.label };
  else if (
    first < 99 * HOUR &&
    (timecoded || (labels.length === places.length && first >= Math.max(HOUR, song.length)))
  )
    origin = chooseOrigin(first, middle, timecoded ? timebase : undefined, context);

  const within = (cell: TimeCell | undefined, place: boolean): number | undefined => {
    if (!cell) return undefined;
    const time = place && isLabel(cell) ? unwrapped(cell) - origin.at : read(cell);
    if (time <= 24 * HOUR) return time;
    throw tooLate(sheet, cell);
  };
  return {
    rows: rows.map(({ start, end, duration }) => ({
      start: within(start, true),
      end: within(end, true),
      duration: within(duration, false),
    })),
    timebase,
    startTimecode: timecoded || emptySong ? origin.timecode : undefined,
  };
}
