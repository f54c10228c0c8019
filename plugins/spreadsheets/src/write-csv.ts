import { type ExportContext, formatTimecode, frames, timecodeAt } from '@sequoia/sdk';
import Papa from 'papaparse';
import { guarded, OWN_HEADER } from './own-layout';
import { rateLabel } from './times/stated-rate';

/** Without the BOM, Excel reads the file in the system's own code page. */
export function writeCsv({ world: { song }, cuts }: ExportContext): string {
  const rows = cuts().map((cut) => [
    guarded(cut.number),
    cut.timecode,
    timecodeAt(song, frames(cut.out, song.rate)),
    formatTimecode(cut.out - cut.in, song),
    guarded(cut.camera),
    cut.bank ?? '',
    cut.slot ?? '',
    guarded(cut.target ?? ''),
    cut.transition || '',
    guarded(cut.notes),
    rateLabel(song),
    timecodeAt(song, 0),
  ]);
  const quotes = (value: unknown): boolean => /[;\t]/.test(String(value));
  return `\uFEFF${Papa.unparse([OWN_HEADER, ...rows], { newline: '\r\n', quotes })}\r\n`;
}
