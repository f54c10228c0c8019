import { readFileSync } from 'node:fs';
import { type Figure, figure } from '../figure';
import { Sequoia, showFile } from './sequoia';
import { collectGarbage, cpuTime, inTurns } from './timing';
import { checkValues, FRAME, type Size, workOf } from './work';

/** Milliseconds, starting with no garbage that another has left. */
function once(work: () => void): () => number {
  return () => {
    collectGarbage();
    return cpuTime(1, work) / 1000;
  };
}

/** Opening reads the file, and parsing is handed its text. */
function rivals(folder: string, size: Size): Record<'open' | 'parse', () => number> {
  const path = showFile(folder, size);
  const opened = Sequoia.open(path);
  opened.step(FRAME);
  checkValues(opened, workOf(size), FRAME);
  const text = readFileSync(path, 'utf8');
  return { open: once(() => Sequoia.open(path)), parse: once(() => JSON.parse(text)) };
}

export function measureOpening(folder: string): Figure[] {
  const { open, parse } = inTurns(7, rivals(folder, 'show'));
  return [
    figure('open-vs-parse', open / parse, '×', 4),
    figure('open-show', open, 'ms'),
    figure('open-show-parse', parse, 'ms'),
  ];
}

export function measureOpeningGrowth(folder: string): Figure[] {
  const sectionsOf = (size: Size): number => workOf(size).rows.flat().length;
  const { open, parse, show } = inTurns(3, { ...rivals(folder, '10x'), show: rivals(folder, 'show').open });
  return [
    figure('open-growth', open / sectionsOf('10x') / (show / sectionsOf('show')), '×', 2),
    figure('open-10x-vs-parse', open / parse, '×', 4),
    figure('open-10x', open, 'ms'),
  ];
}
