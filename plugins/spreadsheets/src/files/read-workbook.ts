import { Refusal } from '@sequoia/sdk';
import { strToU8, zipSync } from 'fflate';
import readXlsxFile, { type SheetData } from 'read-excel-file/universal';
import { brief, MOST_ROWS, type Row, type Sheet } from '../sheet';
import { type CompactSheet, compactSheet, type Merge } from './compact-sheet';
import { type NumberFormat, numberFormats, numberText } from './number-formats';
import { unzipWorkbook } from './unzip-workbook';
import { attribute, tagsIn } from './xml-tags';

const MOST_CELLS = 500_000;
/** Many cells can show one long text, which the file holds only once. */
const MOST_CHARACTERS = 20_000_000;
const MOST_SHEETS = 500;

/** Returns its text, or throws if there has been too much. */
type Counted = (text: string) => string;

function rowsOf(
  data: SheetData,
  { rows }: CompactSheet,
  formats: (NumberFormat | undefined)[],
  counted: Counted,
): Row[] {
  return rows.flatMap(({ line, styles }, i) => {
    const values = data[i + 1] ?? [];
    const hourly: number[] = [];
    const cells = values.slice(0, styles.length).map((value, column) => {
      if (typeof value !== 'number') return counted(String(value ?? '')).replace(/\r\n/g, '\n');
      const format = formats[styles[column] ?? 0];
      if (format === 'h:mm') hourly.push(column);
      return numberText(value, format);
    });
    return cells.some((cell) => cell.trim() !== '') ? { line, cells, hourly } : [];
  });
}

/** A cell that is merged down several rows, as a camera's often is, holds for each of them. */
function fillMerged(rows: Row[], merges: readonly Merge[], counted: Counted): void {
  const starts = new Map(merges.map(({ column, from, to }) => [`${column} ${from}`, to]));
  const open = new Map<number, { to: number; text: string; hourly: boolean }>();
  for (const row of rows) {
    for (const [column, { to, text, hourly }] of open) {
      if (to < row.line) open.delete(column);
      else {
        while (row.cells.length < column) row.cells.push('');
        row.cells[column] = counted(text);
        if (hourly) row.hourly?.push(column);
      }
    }
    for (const [column, text] of row.cells.entries()) {
      const to = starts.get(`${column} ${row.line}`);
      if (to) open.set(column, { to, text, hourly: row.hourly?.includes(column) ?? false });
    }
  }
}

/**
 * read-excel-file unpacks without limit, pads a sheet out to its farthest cell and hides cells' formats. So it is
 * given a copy that is already unpacked and compacted, in which each sheet's first cell says which one it is.
 */
async function read(bytes: Uint8Array): Promise<Sheet[]> {
  const parts = unzipWorkbook(bytes);
  const workbook = parts.get('xl/workbook.xml');
  if (workbook === undefined) throw new Refusal('it is a zip with no Excel workbook in it, or it is damaged');
  const tabs = [...tagsIn(workbook, 'sheet')];
  if (tabs.length > MOST_SHEETS) throw new Refusal(`it has more than ${MOST_SHEETS} sheets`);
  let [rows, cells, characters] = [0, 0, 0];
  const counted: Counted = (text) => {
    characters += text.length;
    if (characters > MOST_CHARACTERS)
      throw new Refusal(`its cells hold more than ${MOST_CHARACTERS} characters`);
    return text;
  };
  const count = (newRow: boolean): void => {
    if (newRow && ++rows > MOST_ROWS) throw new Refusal(`it has more than ${MOST_ROWS} rows`);
    if (++cells > MOST_CELLS) throw new Refusal(`it has more than ${MOST_CELLS} cells`);
  };
  const compacted: (CompactSheet | undefined)[] = [];
  const copy: Record<string, Uint8Array> = {};
  for (const [path, xml] of parts) {
    const sheet = tagsIn(xml, 'sheetData').next().done ? undefined : compactSheet(xml, count);
    const first = `<row r="1"><c r="A1"><v>${compacted.push(sheet) - 1}</v></c></row>`;
    copy[path] = strToU8(
      sheet ? `<worksheet><sheetData>${first}${sheet.rowsXml}</sheetData></worksheet>` : xml,
    );
  }
  const links = [...tagsIn(parts.get('xl/_rels/workbook.xml.rels') ?? '', 'Relationship')];
  const targets = links.map(([tag]) => attribute(tag, 'Target')).filter((path) => path?.endsWith('.xml'));
  const ids = tabs.map(([tag]) => attribute(tag, '\\w{1,20}:id'));
  // A sheet is read once for each mention, which would get round the limits.
  if (new Set(targets).size < targets.length || new Set(ids).size < ids.length)
    throw new Error('a sheet is listed twice');

  const formats = numberFormats(parts.get('xl/styles.xml') ?? '');
  const sheets = await readXlsxFile(zipSync(copy, { level: 0 }).slice().buffer, { trim: false });
  return sheets.flatMap(({ sheet: name, data }, i) => {
    // A chart's sheet has no data.
    const sheet = compacted[Number(data?.[0]?.[0])];
    if (!sheet) return [];
    const filled = rowsOf(data, sheet, formats, counted);
    fillMerged(filled, sheet.merges, counted);
    const hidden = /hidden/i.test(attribute(tabs[i]?.[0] ?? '', 'state') ?? '');
    return { name: brief(name), rows: filled, hidden, clipped: sheet.clipped };
  });
}

export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    return await read(bytes);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const cause = brief(error instanceof Error ? error.message : String(error));
    throw new Refusal(`the workbook is damaged (${cause}); open it in Excel and save it again`);
  }
}
