import { type ImportedFile, Refusal } from '@sequoia/sdk';
import Papa from 'papaparse';
import { OWN_HEADER } from '../own-layout';
import { MOST_COLUMNS, MOST_ROWS, type Row, type Sheet } from '../sheet';
import { findHeader, HEADER_WITHIN } from '../table/find-header';

const MOST_MEGABYTES = 20;
const MOST_LINES = 1_100_000;
const MOST_QUOTES = 2_000_000;
const LONGEST_LINE = 1_000_000;
/** The full-width comma is what a Chinese keyboard types. */
const SEPARATORS = [',', ';', '\t', '|', '，'];
const SAMPLE_CHARACTERS = 65_536;

/** `file.text()` would also rewrite the line breaks within the notes of an export. */
function textOf(file: ImportedFile): string {
  const head = new TextDecoder().decode(file.bytes.subarray(0, 200));
  if (!head.startsWith(`${OWN_HEADER.join(',')}\r\n`)) return file.text();
  try {
    return new TextDecoder('utf-8', { fatal: true })
      .decode(file.bytes)
      .replace(/"[^"]*"|\r\n?/g, (part) => (part.startsWith('"') ? part : '\n'));
  } catch {
    return file.text();
  }
}

/** As people type them: a space before the opening quote, or a cell that only begins with a quotation. */
function mendQuotes(text: string, separator: string): string {
  const edge = `${separator}\\n`;
  const quotedCell = new RegExp(`(^|[${edge}]) *("[^"]*(?:""[^"]*){0,5000}")([^${edge}]*)`, 'g');
  return text.replace(quotedCell, (whole, before: string, quoted: string, rest: string) => {
    if (rest.trim() === '') return before + quoted;
    return quoted.includes('\n') ? whole : `${before}"${(quoted + rest).replaceAll('"', '""')}"`;
  });
}

/** Stops at `most` rows, or at the first whose quotes don't pair, and then gives its line. */
function parse(given: string, separator: string, most: number): Sheet & { brokenAt?: number } {
  const text = mendQuotes(given, separator);
  const rows: Row[] = [];
  let [line, at, clipped] = [1, 0, false];
  let brokenAt: number | undefined;
  Papa.parse<string[]>(text, {
    delimiter: separator,
    newline: '\n',
    // The fast mode splits the whole text before it gives the first row.
    fastMode: false,
    step({ data, errors, meta }, parser) {
      const last = data.findLastIndex((cell) => cell.trim() !== '');
      clipped ||= last >= MOST_COLUMNS;
      if (errors.length > 0) brokenAt = line;
      else if (last >= 0) rows.push({ line, cells: data.slice(0, MOST_COLUMNS) });
      if (brokenAt || rows.length >= most) return parser.abort();
      for (; at < meta.cursor; at++) if (text[at] === '\n') line++;
    },
  });
  return { rows, separator, clipped, brokenAt };
}

/** The one under which the best header appears. Counting them is misled by titles, decimal commas and drop-frame. */
function separatorOf(text: string): string {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const scores = SEPARATORS.map((separator) => {
    if (!sample.includes(separator)) return 0;
    return findHeader(parse(sample, separator, HEADER_WITHIN).rows)?.score ?? 0;
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** The parser gives no row until it has all of its cells, and keeps a record of each stray quote, so these are seen to first. */
function refuseUnlessItFits(text: string): void {
  for (let at = text.indexOf('"'), quotes = 1; at >= 0; at = text.indexOf('"', at + 1), quotes++)
    if (quotes > MOST_QUOTES) throw new Refusal(`it has more than ${MOST_QUOTES} quotation marks`);
  for (let at = 0, line = 1; at < text.length; line++) {
    if (line > MOST_LINES) throw new Refusal(`it has more than ${MOST_LINES} lines`);
    const next = text.indexOf('\n', at) + 1 || text.length + 1;
    if (next - at > LONGEST_LINE + 1)
      throw new Refusal(`line ${line}: it is longer than ${LONGEST_LINE} characters`);
    at = next;
  }
}

export function readDelimited(file: ImportedFile): Sheet {
  if (file.bytes.length > MOST_MEGABYTES * 2 ** 20)
    throw new Refusal(`it is more than ${MOST_MEGABYTES} MB of text`);
  const whole = textOf(file).replace(/^\uFEFF+/, '');
  if (/^\s*<(?:!doctype|html|table|\?xml)/i.test(whole))
    throw new Refusal('it is a web page or XML; open it in Excel, and save it as .xlsx or CSV');
  const [sepLine = '', stated] = /^"?sep=([,;\t|:~])[",;\t ]*(?=\n)/i.exec(whole) ?? [];
  const text = whole.slice(sepLine.length);
  refuseUnlessItFits(text);
  const { brokenAt, ...sheet } = parse(text, stated ?? separatorOf(text), MOST_ROWS + 1);
  if (brokenAt) throw new Refusal(`line ${brokenAt}: a cell opens with a quotation mark that is not closed`);
  if (sheet.rows.length > MOST_ROWS) throw new Refusal(`it has more than ${MOST_ROWS} rows`);
  return sheet;
}
