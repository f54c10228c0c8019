import { type ImportContext, Refusal } from '@sequoia/sdk';
import { OWN_HEADER } from '../own-layout';
import { listed, MOST_COLUMNS, plain, refusalAt, type Sheet } from '../sheet';
import { findHeader, type Header } from './find-header';

export interface Table {
  sheet: Sheet;
  header: Header;
}

function whyNone(sheets: readonly Sheet[], tables: readonly Table[]): Refusal {
  const table = tables.find(({ header }) => header.hasTime) ?? tables[0];
  if (table) {
    const { sheet, header } = table;
    const titles = listed(header.titles.filter(Boolean));
    const cause = header.hasTime
      ? 'there are no shots below the header'
      : `no column gives the times; name one In, Start, Timecode or Duration. The columns are ${titles}`;
    return refusalAt(sheet, header.row, 0, cause);
  }
  const sheet = sheets.find(({ rows }) => rows.length > 0);
  if (!sheet?.rows[0]) return new Refusal('it is empty');
  const cause =
    'no header was found; above the shots, add a row that names the columns, such as In, Camera, Notes';
  return refusalAt(sheet, sheet.rows[0], 0, cause);
}

/** Those of some tables that pass a test, unless none does. */
function preferring(tables: Table[], test: (table: Table) => boolean): Table[] {
  return tables.some(test) ? tables.filter(test) : tables;
}

/** The sheet with a shot list on it. Of several, one that is named after the song is assumed. */
export function chooseSheet(sheets: readonly Sheet[], { ask, note, song }: ImportContext): Table {
  const tables = sheets.flatMap((sheet) => {
    const header = findHeader(sheet.rows);
    if (!header) return [];
    return { header, sheet: { ...sheet, exported: OWN_HEADER.every((one) => header.titles.includes(one)) } };
  });
  const filled = tables.filter(({ sheet, header }) => header.hasTime && sheet.rows.length > header.next);
  const lists = preferring(
    preferring(filled, ({ header }) => header.hasCamera),
    ({ sheet }) => !sheet.hidden,
  );
  const names = lists.map(({ sheet }) => sheet.name ?? '');
  const answer =
    names.length > 1 &&
    ask({
      id: 'sheet',
      title: 'Sheet',
      why: 'Several sheets hold a shot list',
      choices: names.map((name) => ({ value: name, label: name })),
      assumed: names.find((name) => plain(name) === plain(song.name)),
    });
  const table = lists[answer === false ? 0 : names.indexOf(answer)];
  if (!table) throw whyNone(sheets, tables);
  const others = sheets.filter(({ name, rows }) => name !== table.sheet.name && rows.length > 0);
  if (others.length > 0) note(`These sheets were left out: ${listed(others.map(({ name = '' }) => name))}`);
  if (table.sheet.clipped) note(`Cells past column ${MOST_COLUMNS} were left out`);
  return table;
}
