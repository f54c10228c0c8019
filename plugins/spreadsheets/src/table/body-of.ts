import type { ImportContext } from '@sequoia/sdk';
import { cellOf, linesOf, type Row, refusalAt } from '../sheet';
import type { Table } from './choose-sheet';

/** Semicolons between cells also split a drop-frame timecode that isn't in quotes. */
function withWholeTimecodes(row: Row, width: number): Row {
  const cells: string[] = [];
  let spare = row.cells.length - width;
  for (const cell of row.cells) {
    const split = spare > 0 && /^\d\d *$/.test(cell) && /^ *\d\d?:\d\d:\d\d$/.test(cells.at(-1) ?? '');
    cells.push(split ? `${cells.pop()};${cell}` : cell);
    if (split) spare--;
  }
  return { ...row, cells };
}

/**
 * The rows below the header. A line typed with a separator outside quotes has too many cells: in the last column's
 * notes that does no harm, but anywhere else, as in `2,5` for 2.5, it has moved cells under the wrong names.
 */
export function bodyOf({ sheet, header }: Table, { note }: ImportContext): Row[] {
  const { separator = '\t' } = sheet;
  const width = header.titles.length;
  const body = sheet.rows
    .slice(header.next)
    .map((row) => (separator === ';' ? withWholeTimecodes(row, width) : row));
  const overflows = ({ cells }: Row): boolean => cells.slice(width).some((cell) => cell.trim() !== '');
  if (separator === '\t' || !body.some(overflows)) return body;
  const camera = header.names.findIndex((name) => name?.role === 'camera');
  const isNumber = (row: Row, column: number): boolean => /^\d+$/.test(cellOf(row, column));
  const namedCameras = body.some((row) => cellOf(row, camera) && !isNumber(row, camera));
  const endsInNotes = header.names[width - 1]?.role === 'notes';
  const joined = body.map((row) => {
    if (!overflows(row)) return row;
    if (!endsInNotes || isNumber(row, width - 1) || (namedCameras && isNumber(row, camera))) {
      const cause = `it has ${row.cells.length} cells and the header ${width}; put quotes round any cell with ${separator} in it`;
      throw refusalAt(sheet, row, width, cause);
    }
    return { ...row, cells: [...row.cells.slice(0, width - 1), row.cells.slice(width - 1).join(separator)] };
  });
  note(`Cells past the last column were joined to the notes, in rows ${linesOf(body.filter(overflows))}`);
  return joined;
}
