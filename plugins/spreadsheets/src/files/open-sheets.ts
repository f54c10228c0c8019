import { type ImportedFile, Refusal } from '@sequoia/sdk';
import type { Sheet } from '../sheet';
import { readDelimited } from './read-delimited';

const ZIP = [0x50, 0x4b, 3, 4];
/** The container of Excel 97–2003, which also holds any workbook that has a password. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];

/** Goes by what a file holds, as many a `.xls` is text and some a `.csv` a workbook. */
export async function openSheets(file: ImportedFile): Promise<Sheet[]> {
  const begins = (signature: number[]): boolean => signature.every((byte, i) => file.bytes[i] === byte);
  if (begins(ZIP)) return (await import('./read-workbook')).readWorkbook(file.bytes);
  if (!begins(COMPOUND_FILE)) return [readDelimited(file)];
  if (new TextDecoder('utf-16le').decode(file.bytes).includes('EncryptedPackage'))
    throw new Refusal('it is protected by a password; in Excel, save a copy without one');
  throw new Refusal('it is an Excel 97–2003 workbook; in Excel, save it as .xlsx or CSV');
}
