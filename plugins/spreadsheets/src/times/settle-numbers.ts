import type { ImportContext } from '@sequoia/sdk';
import type { Sheet } from '../sheet';
import type { TimeCell } from './time-cells';
import type { Unit } from './units';

/** In seconds, a longer shot than is usual; in frames, a short one. */
const LONG_SHOT = 48;
const SECONDS_IN: Partial<Record<Unit, number>> = { milliseconds: 0.001, minutes: 60, days: 86_400 };

export const SECONDS_OR_FRAMES = [
  { value: 'seconds', label: 'Seconds' },
  { value: 'frames', label: 'Frames' },
];

/** The middle one of the steps between some times. */
export function usualStep(sizes: readonly number[]): number {
  const sorted = [...new Set(sizes)].sort((a, b) => a - b);
  const steps = sorted.slice(1).map((size, i) => size - (sorted[i] ?? 0));
  return steps.sort((a, b) => a - b)[Math.floor((steps.length - 1) / 2)] ?? 0;
}

/** `1,500` alone could be either. */
const isDoubtful = (digits: string): boolean => /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits);
const markIn = (digits: string): string | undefined =>
  /^\d{1,3}([.,])\d{3}(?:\1\d{3})+$/.test(digits) ? undefined : /[.,](?=[^.,]*$)/.exec(digits)?.[0];

/** Whether the mark in the likes of `1,500` and `1.500` is a decimal one, by the file's other numbers. */
function decimalMarks(cells: readonly TimeCell[], sheet: Sheet, { ask }: ImportContext): Set<string> {
  const numbers = cells.flatMap(({ time, row }) =>
    time.form === 'number' && time.unit !== 'frames' && time.unit !== 'milliseconds' ? { ...time, row } : [],
  );
  const marks = new Set(numbers.flatMap(({ digits }) => (isDoubtful(digits) ? [] : (markIn(digits) ?? []))));
  if (marks.size > 0) return marks;
  const comma = numbers.find(({ digits }) => isDoubtful(digits) && digits.includes(','));
  const answer =
    comma &&
    ask({
      id: 'comma',
      title: 'A comma in a number marks',
      why: `In line ${comma.row.line}, the comma in ${comma.digits} may mark decimals or thousands`,
      choices: [
        { value: 'decimals', label: 'Decimals' },
        { value: 'thousands', label: 'Thousands' },
      ],
      // Excel separates with semicolons where the comma is the decimal mark.
      assumed: sheet.separator === ';' ? 'decimals' : undefined,
    });
  return new Set(answer === 'decimals' ? [',', '.'] : ['.']);
}

/** The value of each cell that is a number, whatever marks its decimals and thousands. */
export function numberValues(
  cells: readonly TimeCell[],
  sheet: Sheet,
  context: ImportContext,
): Map<TimeCell, number> {
  const marks = decimalMarks(cells, sheet, context);
  const values = new Map<TimeCell, number>();
  for (const cell of cells) {
    if (cell.time.form !== 'number') continue;
    const { digits, unit } = cell.time;
    const mark = markIn(digits) ?? '';
    const counted = unit === 'frames' || unit === 'milliseconds';
    const at =
      !mark || (isDoubtful(digits) && (counted || !marks.has(mark)))
        ? digits.length
        : digits.lastIndexOf(mark);
    const whole = digits.slice(0, at).replace(/[ ',.]/g, '');
    values.set(cell, Number(at < digits.length ? `${whole}.${digits.slice(at + 1)}` : whole));
  }
  return values;
}

/** Bare numbers are seconds, unless they look like Excel's fractions of a day. Large whole ones may be frames. */
export function bareUnit(values: readonly number[], step: number, { ask, note }: ImportContext): Unit {
  const title = 'Bare numbers are';
  if (values.every((value) => value < 1) && values.some((value) => value !== Number(value.toFixed(4)))) {
    const choices = [
      { value: 'days', label: "Excel's fractions of a day" },
      { value: 'seconds', label: 'Seconds' },
    ];
    if (ask({ id: 'numbers', title, choices, assumed: 'days' }) === 'seconds') return 'seconds';
    note("The times are small fractions, and were read as Excel's fractions of a day");
    return 'days';
  }
  if (step < LONG_SHOT || !values.every(Number.isInteger)) return 'seconds';
  const choices = [...SECONDS_OR_FRAMES, { value: 'milliseconds', label: 'Milliseconds' }];
  const answer = ask({ id: 'numbers', title, choices, assumed: 'seconds' }) as Unit;
  if (answer === 'seconds')
    note('Bare numbers were read as seconds; if they are frames, add (frames) to the header');
  return answer;
}

export function settleNumber(cell: TimeCell, value: number, unit: Unit): void {
  const amount =
    unit === 'frames' ? { seconds: 0, frames: value } : { seconds: value * (SECONDS_IN[unit] ?? 1) };
  cell.time = { form: 'exact', size: value, ...amount };
}
