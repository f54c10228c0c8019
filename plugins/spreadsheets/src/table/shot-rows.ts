import { type ImportContext, Refusal } from '@sequoia/sdk';
import { cellOf, linesOf, plain, type Row, refusalAt } from '../sheet';
import { isNoTime, readTime, splitRange } from '../times/written-time';
import type { Columns } from './choose-columns';
import type { Table } from './choose-sheet';

export interface ShotRow {
  row: Row;
  /** Undefined where the row only ends the shot before it. */
  camera?: string;
  /** Those above it, or the section that it begins. */
  headings: string[];
}

const MOST_HEADINGS = 2000;

const TOTAL =
  /^(?:(?:grand |sub ?-?)?totals?\b|sum\b|running time|合计|合計|总计|總計|小计|小計|共计|共計|总时长|總時長)/;
const DITTO = /^(?:["”〃]|''|ditto|same|同上)$/;
const END = /^(?:end|the end|end of song|song ends?|结束|結束|完)$/;
const SONG_PART =
  /^\W{0,4}(?:(?:intro|verse|(?:pre-?|post-?)?chorus|bridge|outro|interlude|solo|instrumental|refrain|hook|break|act|scene|part)\b[ \d]{0,4}\W{0,4}$|前奏|主歌|副歌|间奏|間奏|尾奏|桥段|橋段)/;
/** A rule, or the fence of a table pasted from Markdown. */
const DECORATION = /^(?:[-=_*:~—─ ]+|```\w*)$/;

const filledCells = ({ cells }: Row): string[] => cells.map((cell) => cell.trim()).filter(Boolean);
const signature = (row: Row): string => plain(filledCells(row).join('\n'));

/** What to do with a row in the middle of the list that has a time and no camera. */
function fillBlanks(shots: ShotRow[], blanks: readonly ShotRow[], { ask }: ImportContext): void {
  const answer = ask({
    id: 'blank',
    title: 'A row with no camera is',
    why: `No camera is given in line ${linesOf(blanks.map(({ row }) => row))}`,
    choices: [
      { value: 'same', label: 'On the camera above' },
      { value: 'gap', label: 'A gap' },
    ],
  });
  const empty = new Set(blanks);
  if (answer === 'same')
    for (const [i, shot] of shots.entries()) if (empty.has(shot)) shot.camera = shots[i - 1]?.camera;
}

/** Tells shots from the rest of what people keep in a list: headings, totals, repeated headers and unused rows. */
export function shotRows(
  table: Table,
  body: readonly Row[],
  columns: Columns,
  context: ImportContext,
): ShotRow[] {
  const { sheet, header } = table;
  const { start, end, duration, camera, section, number } = columns;
  if (sheet.exported && body.every((row) => cellOf(row, camera.index) && readTime(cellOf(row, start?.index))))
    return body.map((row) => ({ row, camera: row.cells[camera.index] ?? '', headings: [] }));
  const above = new Set(sheet.rows.slice(0, header.next).map(signature));
  const timesOf = (row: Row): string[] =>
    [start, end, duration].map((column) => cellOf(row, column?.index)).filter((text) => !isNoTime(text));
  const cameras = new Set(
    body.filter((row) => timesOf(row).length > 0).map((row) => cellOf(row, camera.index)),
  );
  const leftmost = header.titles.findIndex(Boolean);
  const marked: Row[] = [];
  const shots: ShotRow[] = [];
  const blanks: ShotRow[] = [];
  const skipped: Row[] = [];
  let headings: { row: Row; name: string }[] = [];
  let lastSection = '';
  for (const row of body) {
    const cells = filledCells(row);
    const [first = ''] = cells;
    if (above.has(signature(row)) || cells.every((cell) => DECORATION.test(cell))) continue;
    const name = cellOf(row, camera.index);
    const times = timesOf(row);
    const timed = times.some((text) => readTime(splitRange(text)[0]));
    const labelled = TOTAL.test(plain(first));
    const started = readTime(splitRange(cellOf(row, start?.index))[0]) !== undefined;
    const numbered = first === cellOf(row, number?.index) && /^\d+$/.test(first);
    const songPart = cells.find((cell) => SONG_PART.test(plain(cell)));
    // Alone in its row, a camera is a shot that lacks its time.
    const loneCamera = name !== '' && (cameras.has(name) || !(songPart || camera.index === leftmost));
    const alone = cells.length === 1 && !timed && !numbered && !loneCamera;
    const heading = alone ? first : !name && !numbered && songPart;
    if (
      labelled &&
      (!name || (start ? !started : row === body.at(-1)) || first === cellOf(row, number?.index))
    )
      skipped.push(row);
    else if (heading) headings.push({ row, name: heading });
    else if (!name && times.length === 0) skipped.push(row);
    else {
      const part = cellOf(row, section?.index);
      const begins = part !== '' && part !== lastSection;
      const names = [...headings.map((one) => one.name), ...(begins ? [part] : [])];
      const shot: ShotRow = { row, headings: names };
      if (DITTO.test(plain(name))) shot.camera = shots.at(-1)?.camera;
      else if (name && !(END.test(plain(name)) && times.length === 1)) shot.camera = row.cells[camera.index];
      if (!name) blanks.push(shot);
      shots.push(shot);
      for (const one of headings) marked.push(one.row);
      [headings, lastSection] = [[], part || lastSection];
    }
  }
  if (shots.reduce((sum, shot) => sum + shot.headings.length, 0) > MOST_HEADINGS)
    throw new Refusal(`it has more than ${MOST_HEADINGS} headings`);
  const lastLine = shots.findLast((shot) => shot.camera)?.row.line;
  if (lastLine === undefined) throw refusalAt(sheet, header.row, 0, 'there are no shots below the header');
  const within = blanks.filter(({ row }) => row.line < lastLine);
  if (within.length > 0) fillBlanks(shots, within, context);
  // Below the last shot, one row may say where it ends. The rest are a template's formulas.
  const count = shots.findLastIndex((shot) => shot.camera) + 1;
  const closing = shots[count];
  const closes = closing && readTime(cellOf(closing.row, start?.index)) !== undefined;
  const unused = shots.slice(count).filter(({ row }) => !END.test(plain(cellOf(row, camera.index))));
  const left = [...skipped, ...[...headings, ...unused].map(({ row }) => row)].sort(
    (a, b) => a.line - b.line,
  );
  if (marked.length > 0)
    context.note(`Headings became markers at the shots below them, from rows ${linesOf(marked)}`);
  if (left.length > 0)
    context.note(`These rows are totals or have no camera, and are not shots: ${linesOf(left)}`);
  return shots.slice(0, closes ? count + 1 : count);
}
