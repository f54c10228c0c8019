import { type ImportContext, seconds, type Ticks, type Timebase, ticks } from '@sequoia/sdk';
import { cellOf, linesOf, listed, plain, type Row, type Sheet } from '../sheet';
import type { Columns } from '../table/choose-columns';
import { ticksOf } from '../times/read-times';
import { numberValues, SECONDS_OR_FRAMES, settleNumber } from '../times/settle-numbers';
import { type TimeCell, timeCell } from '../times/time-cells';
import type { Unit } from '../times/units';
import { readTime } from '../times/written-time';

const USUAL_SECONDS = 1;
/** A bare whole number above this is likelier to be frames. */
const MOST_SECONDS = 5;
const LONGEST = 64;

const CUT =
  /^(?:[-–—/]*|c|(?:hard |straight )?cut(?: to)?|take|none|no|n|false|[硬直]?切[换換入]?|无|無|否)$/;
const DISSOLVE =
  /(?:cross[ -]?|x-?)?(?:dissolve|fade)(?: in| up)?|diss?\b\.?|mix|^(?:d|x|xf|y|yes|true|[✓✔√是])(?![a-z])|交叉(?:溶解|[叠疊]化)|[叠疊][化画畫]?|溶[接解]?|淡[入化变變](?:淡出)?|渐变|漸變/;

/** The length of each row's dissolve, from `Mix`, `Dissolve 12f` or `1.5`, in one column or two. */
export function readDissolves(
  sheet: Sheet,
  rows: readonly Row[],
  { transition, dissolve }: Columns,
  timebase: Timebase | undefined,
  context: ImportContext,
): Map<Row, Ticks> {
  const { ask, note, song } = context;
  const cells: TimeCell[] = [];
  const unmeasured: Row[] = [];
  const unknown: string[] = [];
  for (const row of rows) {
    const said = [transition, dissolve].flatMap((column) => {
      const text = plain(cellOf(row, column?.index).slice(0, LONGEST));
      const rest = text.replace(DISSOLVE, '').replace(/^[ (:,]+|[ )]+$/g, '');
      return column && text ? { column, text, rest, timed: readTime(rest) !== undefined } : [];
    });
    const [kind] = said;
    if (!kind || CUT.test(kind.text)) continue;
    const length = said.findLast(({ timed }) => timed);
    if (!kind.timed && kind.rest !== '') unknown.push(`${row.line} (${kind.text})`);
    else if (!length) unmeasured.push(row);
    else cells.push(...[timeCell(sheet, row, length.column, length.rest) ?? []].flat());
  }

  const values = numberValues(cells, sheet, context);
  const bare = [...values].flatMap(([{ time }, value]) =>
    time.form === 'number' && !time.unit && value ? value : [],
  );
  let unit: Unit = 'seconds';
  if (bare.length > 0 && bare.every(Number.isInteger)) {
    const assumed = bare.some((value) => value > MOST_SECONDS) ? 'frames' : 'seconds';
    unit = ask({
      id: 'dissolves',
      title: 'Bare dissolve lengths are',
      choices: SECONDS_OR_FRAMES,
      assumed,
    }) as Unit;
    note(
      unit === 'frames'
        ? 'Dissolves with no unit were read as frames'
        : 'Dissolves with no unit were read as seconds',
    );
  }
  for (const [cell, value] of values)
    settleNumber(cell, value, (cell.time.form === 'number' && cell.time.unit) || unit);
  if (
    !timebase &&
    cells.some(({ time }) => time.form === 'timecode' || (time.form === 'exact' && time.frames))
  )
    note("Dissolves in frames were counted at the song's rate");
  if (unmeasured.length > 0)
    note(`Dissolves with no length were given ${USUAL_SECONDS} second, in rows ${linesOf(unmeasured)}`);
  if (unknown.length > 0) note(`Transitions other than dissolves became cuts, in rows ${listed(unknown)}`);
  return new Map([
    ...unmeasured.map((row) => [row, seconds(USUAL_SECONDS)] as const),
    ...cells.map((cell) => [cell.row, ticks(ticksOf(sheet, cell, timebase ?? song))] as const),
  ]);
}
