import { strToU8, zipSync } from 'fflate';

const TYPES = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
/** By style number: General, h:mm, mm:ss.0, [h]:mm:ss, and two custom formats. */
const FORMATS = { general: 0, 'h:mm': 20, 'mm:ss.0': 47, '[h]:mm:ss': 46, timecode: 164, '000': 165 };

/** Seconds, as the fraction of a day that Excel keeps. */
export const timeCell = (seconds, format) => ({ value: seconds / 86_400, format });

function cellXml(cell, reference) {
  if (cell === null) return '';
  if (typeof cell === 'string') return `<c r="${reference}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  if (cell.xml) return `<c r="${reference}" ${cell.xml}</c>`;
  const { value = cell, format = 'general' } = cell;
  return `<c r="${reference}" s="${Object.keys(FORMATS).indexOf(format)}"><v>${value}</v></c>`;
}

/** The files in a workbook. A sheet is `{name, rows, state, moreRows, after}`, the last two as XML. */
export function workbookParts(...sheets) {
  const each = (write) => sheets.map(write).join('');
  const styles = Object.values(FORMATS).map((id) => `<xf numFmtId="${id}"/>`);
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${TYPES}"><sheets>${each(
      ({ name = 'Shots', state = 'visible' }, i) => `<sheet name="${name}" state="${state}" r:id="s${i}"/>`,
    )}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(
      (_, i) => `<Relationship Id="s${i}" Type="${TYPES}/worksheet" Target="worksheets/sheet${i}.xml"/>`,
    )}</Relationships>`,
    'xl/styles.xml': String.raw`<styleSheet><numFmts><numFmt numFmtId="164" formatCode="00\:00\:00\:00"/>
      <numFmt numFmtId="165" formatCode="000"/></numFmts><cellXfs>${styles.join('')}</cellXfs></styleSheet>`,
  };
  for (const [i, { rows, moreRows = '', after = '' }] of sheets.entries()) {
    const data = rows.map(
      (cells, r) =>
        `<row r="${r + 1}">${cells.map((cell, c) => cellXml(cell, 'ABCDEFGH'[c] + (r + 1))).join('')}</row>`,
    );
    parts[`xl/worksheets/sheet${i}.xml`] =
      `<worksheet><sheetData>${data.join('')}${moreRows}</sheetData>${after}</worksheet>`;
  }
  return parts;
}

export const zipped = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), {
    mtime: '2020-06-01',
  });

export const workbook = (...sheets) => zipped(workbookParts(...sheets));
