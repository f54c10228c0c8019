import { columnLetters, MOST_COLUMNS } from '../sheet';
import { attribute, tagsIn } from './xml-tags';

/** One column's cells, merged from one line down to another. */
export interface Merge {
  column: number;
  from: number;
  to: number;
}

/** A worksheet cut down to the cells that hold something, and what read-excel-file would not tell of it. */
export interface CompactSheet {
  /** Its rows are numbered from 2 with no gaps, so a stray cell a million rows down costs nothing. */
  rowsXml: string;
  /** For each of those, its number in the worksheet and its cells' styles. */
  rows: { line: number; styles: number[] }[];
  merges: Merge[];
  clipped: boolean;
}

function addressOf(reference = ''): { column: number; line: number } | undefined {
  const [, letters, digits] = /^([A-Z]{1,3})(\d{1,7})$/.exec(reference) ?? [];
  if (!letters) return undefined;
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  return { column, line: Number(digits) };
}

/** `count` is called for each cell that is kept, and may throw. */
export function compactSheet(xml: string, count: (newRow: boolean) => void): CompactSheet {
  const sheet: CompactSheet = { rowsXml: '', rows: [], merges: [], clipped: false };
  const cellEnd = /<\/(?:\w{1,20}:)?c>/g;
  let [line, column, read] = [0, -1, 0];
  for (const { 0: tag, 1: name, index } of tagsIn(xml, 'row|c|mergeCell')) {
    if (index < read) throw new Error('a cell is not closed');
    if (name === 'row') [line, column] = [Number(attribute(tag, 'r')) || line + 1, -1];
    if (name === 'mergeCell') {
      const [first, last] = (attribute(tag, 'ref') ?? '').split(':').map(addressOf);
      if (first && last) sheet.merges.push({ column: first.column, from: first.line, to: last.line });
    }
    if (name !== 'c') continue;
    column = addressOf(attribute(tag, 'r'))?.column ?? column + 1;
    if (tag.endsWith('/>')) continue;
    cellEnd.lastIndex = index + tag.length;
    read = cellEnd.exec(xml)?.index ?? -1;
    if (read < 0) throw new Error('a cell is not closed');
    const body = xml.slice(index + tag.length, read);
    if (body === '') continue;
    sheet.clipped ||= column >= MOST_COLUMNS;
    if (column >= MOST_COLUMNS) continue;

    let row = sheet.rows.at(-1);
    count(row?.line !== line);
    if (row?.line !== line) {
      sheet.rowsXml += `${row ? '</row>' : ''}<row r="${sheet.rows.length + 2}">`;
      row = { line, styles: [] };
      sheet.rows.push(row);
    }
    row.styles[column] = Number(attribute(tag, 's') ?? 0);
    const reference = columnLetters(column) + (sheet.rows.length + 1);
    const type = attribute(tag, 't') ?? 'n';
    // As text, #REF! and a formula that was never worked out are refused by name, and not taken for empty cells.
    const uncalculated = type !== 'str' && /<(?:\w+:)?f[\s>]/.test(body) && !/<(?:\w+:)?v>[^<]/.test(body);
    if (uncalculated) sheet.rowsXml += `<c r="${reference}" t="str"><v>#FORMULA</v></c>`;
    else
      sheet.rowsXml += `<c r="${reference}" t="${type === 'e' || type === 'd' ? 'str' : type}">${body}</c>`;
  }
  if (sheet.rows.length > 0) sheet.rowsXml += '</row>';
  return sheet;
}
