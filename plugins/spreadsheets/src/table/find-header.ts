import { cellOf, type Row } from '../sheet';
import { unitNamed } from '../times/units';
import { type ColumnName, columnNamed, type Role } from './column-names';

/** How many rows that aren't empty are looked through. */
export const HEADER_WITHIN = 50;

export interface Header {
  row: Row;
  /** The index of the first row below it. */
  next: number;
  titles: string[];
  names: (ColumnName | undefined)[];
  /** Higher for one that is more like a shot list's. */
  score: number;
  hasTime: boolean;
  hasCamera: boolean;
}

const TIMES: readonly Role[] = ['start', 'time', 'end', 'duration'];

function headerOf(row: Row, titles: string[], names: Header['names'], next: number): Header {
  const roles = new Set(names.flatMap((name) => name?.role ?? []));
  const [hasTime, hasCamera] = [TIMES.some((role) => roles.has(role)), roles.has('camera')];
  // "Camera:, FX6, Duration:, 3:20" is a title block's, and its values give it away.
  const values = titles.filter((title) => /^\d/.test(title)).length;
  const score =
    roles.size < 2 ? 0 : Math.max(1, roles.size + (hasTime ? 20 : 0) + (hasCamera ? 10 : 0) - values);
  return { row, next, titles, names, score, hasTime, hasCamera };
}

/** A second row may give units, or In and Out beneath Time. */
function withSecondRow(upper: Header, lower: Header): Header | undefined {
  if (lower.titles.some((title) => /^\d/.test(title))) return undefined;
  const units = lower.titles.map((title) => (title.length < 20 ? unitNamed(title) : undefined));
  const ofUnits = units.some((unit, i) => unit && TIMES.some((role) => upper.names[i]?.role === role));
  const columns = [...Array(Math.max(upper.titles.length, lower.titles.length)).keys()];
  const below = (i: number): boolean => !ofUnits && (lower.names[i] !== undefined || !upper.titles[i]);
  const titles = columns.map((i) => (below(i) ? lower : upper).titles[i] ?? '');
  const names = columns.map((i) => {
    const name = (below(i) ? lower : upper).names[i];
    return name && { ...name, unit: units[i] ?? name.unit ?? upper.names[i]?.unit };
  });
  const both = headerOf(lower.row, titles, names, lower.next);
  const adds = lower.names.filter(Boolean).length > 1 && both.score > Math.max(upper.score, lower.score);
  return ofUnits || (adds && lower.hasTime) ? both : undefined;
}

/** The row that names the most of a shot list's columns, and of equals the first. */
export function findHeader(rows: readonly Row[]): Header | undefined {
  const single = rows.slice(0, HEADER_WITHIN).map((row, i) => {
    const titles = row.cells.map((_, column) => cellOf(row, column));
    return headerOf(
      row,
      titles,
      titles.map((title) => (title ? columnNamed(title) : undefined)),
      i + 1,
    );
  });
  let best: Header | undefined;
  for (const [i, upper] of single.entries()) {
    const lower = single[i + 1];
    const header = (lower && withSecondRow(upper, lower)) ?? upper;
    if (header.score > (best?.score ?? 0)) best = header;
  }
  return best;
}
