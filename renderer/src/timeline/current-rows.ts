import type { App } from '../app';
import { buildRows, type Row } from './rows';

let built: { revision: number; folds: object; rows: readonly Row[] } | undefined;

/** The rows as the show now stands, built once for the canvas, the headings and the commands. */
export function currentRows({ engine, views, workspace }: App): readonly Row[] {
  const { revision, composer } = engine;
  const folds = workspace.folded.value;
  if (built?.revision !== revision || built.folds !== folds)
    built = { revision, folds, rows: buildRows(composer, views, folds) };
  return built.rows;
}
