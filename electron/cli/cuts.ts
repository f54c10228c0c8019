import type { Composer } from '@sequoia/sdk/internal';
import { cutReport } from '../host/cut-report';
import { print, printTable } from './output';

export function printCuts(world: Composer, json: boolean | undefined): void {
  const report = cutReport(world);
  if (json) {
    print(JSON.stringify(report, null, 2));
    return;
  }
  printTable([
    ['Shot', 'Timecode', 'Frames', 'Camera', 'Target', 'Transition', 'Notes'],
    ...report.cuts.map((cut) => [
      cut.number,
      cut.timecode,
      String(cut.out - cut.in),
      cut.camera,
      cut.target ?? 'Group',
      cut.transition > 0 ? `Dissolve ${cut.transition}f` : 'Cut',
      cut.notes,
    ]),
  ]);
}
