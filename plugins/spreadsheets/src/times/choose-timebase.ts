import { type ImportContext, parseTimecode, type Timebase } from '@sequoia/sdk';
import { brief, cellOf, refusalAt } from '../sheet';
import type { Columns } from '../table/choose-columns';
import type { Table } from '../table/choose-sheet';
import { rateInTitle, rateLabel, readRate } from './stated-rate';
import type { TimeCell } from './time-cells';

const NTSC_DROP = { rate: { num: 30_000, den: 1001 }, dropFrame: true };
const DOUBLE_DROP = { rate: { num: 60_000, den: 1001 }, dropFrame: true };

function columnRate(
  { sheet }: Table,
  { rate }: Columns,
  cells: readonly TimeCell[],
  dropFrame: boolean,
): Timebase | undefined {
  let stated: Timebase | undefined;
  for (const row of new Set(cells.map((cell) => cell.row))) {
    const text = cellOf(row, rate?.index);
    if (!rate || !text) continue;
    const timebase = readRate(text, dropFrame);
    if (!timebase)
      throw refusalAt(sheet, row, rate.index, `"${brief(text)}" is not a frame rate; write 25 or 29.97 DF`);
    if (stated && rateLabel(stated) !== rateLabel(timebase))
      throw refusalAt(
        sheet,
        row,
        rate.index,
        `the frame rate changes from ${rateLabel(stated)} to ${rateLabel(timebase)}`,
      );
    stated = timebase;
  }
  return stated;
}

function canLabel(label: string, timebase: Timebase): boolean {
  try {
    parseTimecode(label, timebase);
    return true;
  } catch {
    return false;
  }
}

/** Undefined for a list that counts no frames and states no rate. */
export function chooseTimebase(
  table: Table,
  columns: Columns,
  cells: readonly TimeCell[],
  { askRate, song, note }: ImportContext,
): Timebase | undefined {
  const timecodes = cells.flatMap(({ time }) => (time.form === 'timecode' ? time : []));
  const dropFrame = timecodes.some((time) => time.dropFrame);
  const counts =
    timecodes.length > 0 || cells.some(({ time }) => time.form === 'exact' && time.frames !== undefined);
  const { sheet, header } = table;
  // Beside times in seconds, an FPS column is more likely to be the cameras' own, as for slow motion.
  const stated = counts || sheet.exported ? columnRate(table, columns, cells, dropFrame) : undefined;
  if (stated || !counts) return stated;
  const titled = sheet.rows
    .slice(0, header.next)
    .map((row) => rateInTitle(row.cells.join(' '), dropFrame))
    .find(Boolean);
  // One that no rate has is refused by its line, and would otherwise rule out every rate.
  const fastest = { rate: { num: 60, den: 1 }, dropFrame: false };
  const labels = timecodes.map(({ label }) => label);
  if (!labels.every((label) => canLabel(label, fastest))) return titled ?? fastest;
  const chosen = askRate({
    why: 'The list counts frames, and does not say at what rate',
    dropFrame:
      dropFrame && labels.every((label) => canLabel(label, NTSC_DROP) || canLabel(label, DOUBLE_DROP)),
    fits(timebase) {
      if (titled) return rateLabel(titled) === rateLabel(timebase);
      // People type colons in a drop-frame song too.
      if (timebase.dropFrame !== dropFrame && (dropFrame || !song.dropFrame)) return false;
      return labels.every((label) => canLabel(label, timebase));
    },
  });
  if (titled && rateLabel(titled) !== rateLabel(chosen))
    note(`It was read at ${rateLabel(chosen)} as chosen, but says that it is at ${rateLabel(titled)}`);
  else if (dropFrame && !chosen.dropFrame)
    note(`It was read at ${rateLabel(chosen)} as chosen, but its timecodes are written as drop-frame`);
  return chosen;
}
