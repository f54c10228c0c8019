/** The columns of an export. The last two are the same on every row, so that it survives sorting and filtering. */
export const OWN_HEADER = [
  'Shot',
  'In',
  'Out',
  'Duration',
  'Camera',
  'Bank',
  'Slot',
  'Target',
  'Dissolve (frames)',
  'Notes',
  'Frame rate',
  'Song start',
];

/** Apostrophes of the text's own are looked past, so that the one we add can always be told from them. */
const FORMULA = /^'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;
/** What Excel would rewrite as a number, a date or a time: 007, 1.10, 3E1, 1-2, 1:05, 3 A. */
const REWRITTEN = /^'*(?:0\d+|\d+\.\d*0|\d+e[+-]?\d+|\d+(?:[-/:]\d+){1,2}|\d{1,2} [ap]m?|\d{12,})$/i;

const needsGuard = (text: string): boolean => FORMULA.test(text) || REWRITTEN.test(text);

/** Text that a spreadsheet will leave as text. Where Excel splits at semicolons, a cell also begins after each. */
export const guarded = (text: string): string =>
  (needsGuard(text) ? "'" : '') + text.replace(/;(?='*[=+\-@])/g, ";'");

export function unguarded(cell: string): string {
  const text = cell.replace(/;'(?='*[=+\-@])/g, ';');
  return text.startsWith("'") && needsGuard(text) ? text.slice(1) : text;
}
