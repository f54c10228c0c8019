import type { ImportContext, ImportedCut, ImportedFile } from '@sequoia/sdk';
import { openSheets } from './files/open-sheets';
import { cellText } from './shots/cell-text';
import { layOut } from './shots/lay-out';
import { nameCameras } from './shots/name-cameras';
import { readDissolves } from './shots/read-dissolves';
import { bodyOf } from './table/body-of';
import { type Column, chooseColumns } from './table/choose-columns';
import { chooseSheet } from './table/choose-sheet';
import { shotRows } from './table/shot-rows';
import { readTimes } from './times/read-times';

export async function importShotList(file: ImportedFile, context: ImportContext): Promise<void> {
  const table = chooseSheet(await openSheets(file), context);
  const { sheet } = table;
  const body = bodyOf(table, context);
  const columns = chooseColumns(table, body, context);
  const shots = shotRows(table, body, columns, context);
  const rows = shots.map(({ row }) => row);
  const times = readTimes(table, rows, columns, context);
  const laid = layOut(sheet, shots, columns, times, context);
  const dissolves = readDissolves(sheet, rows, columns, times.timebase, context);
  const cameras = nameCameras(sheet, shots, columns);

  const cuts = laid.flatMap(({ row, start, end }): ImportedCut[] => {
    const camera = cameras.get(row);
    if (!camera) return [];
    const text = (column?: Column): string => cellText(sheet, column && row.cells[column.index]);
    const notes = [...new Set(columns.notes.map(text))].filter(Boolean).join(' / ');
    // A program that holds numbers as floats writes 12 as 12.0.
    const number = sheet.exported
      ? text(columns.number)
      : text(columns.number)
          .normalize('NFKC')
          .replace(/^(\d+)\.0?$/, '$1');
    const target = text(columns.target);
    return [
      { camera: camera.key ?? camera.name, start, end, dissolve: dissolves.get(row), number, target, notes },
    ];
  });
  const markers = laid.flatMap(({ headings, start }) =>
    headings.map((name) => ({ name: cellText(sheet, name), at: start })),
  );
  const { timebase, startTimecode } = times;
  context.addTake({ cuts, markers, cameras: [...new Set(cameras.values())], timebase, startTimecode });
}
