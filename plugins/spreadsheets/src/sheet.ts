import { Refusal } from '@sequoia/sdk';

/** Rows with something in them, in a whole file. */
export const MOST_ROWS = 100_000;
export const MOST_COLUMNS = 128;
const MOST_LISTED = 12;
const LONGEST_QUOTED = 40;

export interface Row {
  /** The line of a text file on which it begins, or its number in a worksheet. */
  line: number;
  cells: string[];
  /** The columns of the cells that Excel holds as hours and minutes, which is what it makes of `1:05`. */
  hourly?: number[];
}

/** A grid of text, without its empty rows. */
export interface Sheet {
  rows: Row[];
  /** A worksheet's. */
  name?: string;
  hidden?: boolean;
  /** It has cells past `MOST_COLUMNS`, which are not in its rows. */
  clipped?: boolean;
  /** A text file's. */
  separator?: string;
  /** It has the header of our own export, so each row is a shot and its text is exactly what was meant. */
  exported?: boolean;
}

/** A for 0, AA for 26. */
export function columnLetters(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : columnLetters(Math.floor(column / 26) - 1) + last;
}

export const cellOf = (row: Row, column: number | undefined): string =>
  column === undefined ? '' : (row.cells[column]?.trim() ?? '');

export function refusalAt({ name }: Sheet, { line }: Row, column: number, cause: string): Refusal {
  if (name === undefined) return new Refusal(`line ${line}: ${cause}`);
  return new Refusal(`sheet ${name}, row ${line}, cell ${columnLetters(column) + line}: ${cause}`);
}

/** A cell's text, short enough for a message of one line. */
export function brief(text: string): string {
  const start = text.slice(0, LONGEST_QUOTED).replace(/[\s\p{Cc}]+/gu, ' ');
  return text.length > LONGEST_QUOTED ? `${start}…` : start;
}

export function listed(items: readonly string[]): string {
  const more = items.length - MOST_LISTED;
  return items.slice(0, MOST_LISTED).map(brief).join(', ') + (more > 0 ? ` … +${more}` : '');
}

export const linesOf = (rows: readonly Row[]): string => listed(rows.map(({ line }) => String(line)));

/** For comparing: lower case, with plain forms for full-width ones, and no invisible marks. */
export const plain = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
