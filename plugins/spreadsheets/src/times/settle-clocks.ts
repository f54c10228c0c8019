import type { ImportContext } from '@sequoia/sdk';
import { usualStep } from './settle-numbers';
import type { TimeCell } from './time-cells';
import { clockSeconds, readTime } from './written-time';

/** Seconds. Where shots usually last longer, the times may not mean what they say. */
const LONG_SHOT = 120;
const SMALL_HOURS = 6 * 3600;

const AS_WRITTEN = { value: 'h:mm:ss', label: 'Hours, minutes and seconds' };

interface Clock {
  cell: TimeCell;
  fields: number[];
  /** Excel has shown it as a time of day, or holds it as hours and minutes. */
  excels: boolean;
}

/**
 * Settles times of three fields. Excel takes a typed `1:05` for 1:05:00, and some people write timecode without its
 * hours.
 */
export function settleClocks(
  cells: readonly TimeCell[],
  lengthsOnly: boolean,
  { ask, note }: ImportContext,
): void {
  const all = cells.flatMap((cell): Clock[] => {
    const { time, row, column } = cell;
    if (time.form !== 'clock' || column.unit === 'h:mm:ss') return [];
    const hourly = row.hourly?.includes(column.index) === true;
    if (time.fields.length === 2) return hourly ? [{ cell, fields: [...time.fields, 0], excels: true }] : [];
    return [{ cell, fields: time.fields, excels: time.timeOfDay || column.unit === 'm:ss' }];
  });
  // Typed into one column, 1:05 becomes hours and minutes, but 1:07.5 stays minutes and seconds.
  const hourly = all.filter(
    ({ cell, fields }) => cell.row.hourly?.includes(cell.column.index) && fields[2] === 0,
  );
  const mixed = hourly.length > 0 && all.some(({ fields }) => fields[2] !== 0);
  const clocks = mixed
    ? [...hourly, ...all.filter(({ fields: [hours = 0], excels }) => hours >= 24 && !excels)]
    : all;
  const sizes = clocks.map(({ fields }) => clockSeconds(fields));
  const example = clocks.find((_, i) => sizes[i])?.cell;
  if (!example) return;
  const least = sizes.reduce((a, b) => Math.min(a, b));
  const step = lengthsOnly ? least : usualStep(sizes) || least;
  const { line } = example.row;
  const title = 'The times are';

  if (clocks.every(({ fields }) => fields[2] === 0)) {
    // From 24:00 on, Excel writes the seconds too, while the shorter times stay as they were typed.
    const overflowed = least >= 86_400;
    const typed = overflowed || (clocks.some(({ excels }) => excels) && least < SMALL_HOURS);
    const answer = ask({
      id: 'clock',
      title,
      why: `In line ${line}, ${example.text} may be minutes and seconds that Excel took for hours and minutes`,
      choices: [{ value: 'm:ss', label: 'Minutes and seconds' }, AS_WRITTEN],
      assumed: typed ? 'm:ss' : step <= LONG_SHOT ? 'h:mm:ss' : undefined,
    });
    if (answer === 'm:ss')
      note(
        `Excel holds times such as ${example.text} as hours and minutes; they were read as minutes and seconds`,
      );
    for (const { cell, fields } of clocks) {
      const meant = answer === 'm:ss' ? fields.slice(0, 2) : fields;
      cell.time = { form: 'clock', fields: meant, timeOfDay: false, size: clockSeconds(meant) };
    }
    return;
  }
  const couldBeFrames = ({ fields: [, , last = 0], excels }: Clock): boolean =>
    !excels && last < 30 && Number.isInteger(last);
  if (step <= LONG_SHOT || new Set(sizes).size < 4 || !clocks.every(couldBeFrames)) return;
  const answer = ask({
    id: 'clock',
    title,
    why: `In line ${line}, ${example.text} may end in seconds or in frames`,
    choices: [AS_WRITTEN, { value: 'm:ss:ff', label: 'Minutes, seconds and frames' }],
  });
  if (answer === 'm:ss:ff')
    for (const { cell, fields } of clocks) cell.time = readTime(`0:${fields.join(':')}`) ?? cell.time;
}
