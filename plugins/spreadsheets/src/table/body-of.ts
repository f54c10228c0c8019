import type { ImportContext } from '@sequoia/sdk';
import { cellOf, linesOf, type Row, refusalAt } from '../sheet';
import type { Table } from './choose-sheet';

/**
 * The rows below the header. A line typed with a comma outside quotes has too many cells: in the last column's
 * notes that does no harm, but anywhere else, as in `2,5` for 2.5, it has moved cells under the wrong names.
 */
export function bodyOf({ sheet, header }: Table, { note }: ImportContext): Row[] {
  const body = sheet.rows.slice(header.next);
  const width = header.titles.length;
  const overflows = ({ cells }: Row): boolean => cells.slice(width).some((cell) => cell.trim() !== '');
  if (sheet.separator !== ',' || !body.some(overflows)) return body;
  const camera = header.names.findIndex((name) => name?.role === 'camera');
  const isNumber = (row: Row, column: number): boolean => /^\d+$/.test(cellOf(row, column));
  const namedCameras = body.some((row) => cellOf(row, camera) && !isNumber(row, camera));
  const endsInNotes = header.names[width - 1]?.role === 'notes';
  const joined = body.map((row) => {
    if (!overflows(row)) return row;
    if (!endsInNotes || isNumber(row, width - 1) || (namedCameras && isNumber(row, camera))) {
      const cause = `it has ${row.cells.length} cells and the header ${width}; put quotes round any cell with a comma in it`;
      throw refusalAt(sheet, row, width, cause);
    }
    return { ...row, cells: [...row.cells.slice(0, width - 1), row.cells.slice(width - 1).join(',')] };
  });
  note(`Cells past the last column were joined to the notes, in rows ${linesOf(body.filter(overflows))}`);
  return joined;
}
