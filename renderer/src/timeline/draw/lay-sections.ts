import type { Section } from '@sequoia/sdk';
import { shotNumbers } from '@sequoia/sdk/internal';
import type { Row } from '../rows';
import type { Bands } from './bands';
import type { Label } from './draw-labels';
import type { Layer } from './layers';
import { looksOf } from './looks';
import type { Scene } from './scene';

/** In CSS pixels. */
const LEAST_FOR_BLEND = 4;
const LEAST_FOR_NUMBER = 12;
const LEAST_FOR_NAME = 26;
/** Further off screen than this, a place might not fit in an integer. */
const FAR = 2 ** 28;

/** Lays a layer's sections on the open band, and adds to `labels` those that have room for one. */
export function laySections(
  { world, view, selection }: Scene,
  row: Row,
  { track, from, until, strength, placements }: Layer,
  bands: Bands,
  labels: Label[],
): void {
  const looks = looksOf(world, row.object, track);
  const { index, ends } = looks;
  const { starts } = index;
  const { ratio, width } = bands;
  const [origin, density] = [view.start, ratio / view.scale];
  const place = (time: number): number => {
    const x = ((time < from ? from : time > until ? until : time) - origin) * density;
    return x < -FAR ? -FAR : x > FAR ? FAR : Math.floor(x + 0.5) | 0;
  };
  const selectable = row.kind === 'track' && selection.size > 0;
  if (selectable) looks.select(selection);
  const numbers = row.cuts && from === -Infinity ? shotNumbers(track) : undefined;
  const least = (numbers ? LEAST_FOR_NUMBER : LEAST_FOR_NAME) * ratio;
  const label = (i: number, left: number, right: number): void => {
    const [start, end] = [Math.max(0, left), Math.min(width, right)];
    if (end - start < least) return;
    const number = numbers?.get((index.sections[i] as Section).id);
    const faint = strength < 0.5;
    labels.push({ row, text: looks.label(i), number, left: start / ratio, right: end / ratio, faint });
  };

  const lifted = new Uint8Array(placements.length > 0 ? starts.length : 0);
  const covered = new Uint8Array(placements.length > 0 ? width : 0);
  for (const { i, start, end } of placements) {
    lifted[i] = 1;
    covered.fill(1, Math.max(0, place(start)), Math.max(0, place(end)));
  }
  const labelUncovered = (i: number, left: number, right: number): void => {
    const start = covered.indexOf(0, Math.max(0, left));
    const end = covered.indexOf(1, start);
    if (start >= 0) label(i, start, end < 0 ? right : Math.min(right, end));
  };

  const earliest = Math.max(from, origin);
  const first = index.touching(earliest, earliest)[0] ?? index.lastStarted(earliest) + 1;
  const last = index.lastStarted(Math.min(until - 1, view.end));
  const dragged = placements.length > 0;
  let laid = -1;
  for (let i = first; i <= last; i++) {
    if (dragged && lifted[i]) continue;
    const start = starts[i] as number;
    const left = place(start);
    const right = place(ends[i] as number);
    const selected = selectable && looks.selected(i);
    // Less than a pixel wide, it shows only where it stands alone or is selected.
    if (right === left && ((left <= laid && !selected) || (ends[i] as number) <= from)) continue;
    laid = right === left ? left + 1 : right;
    const color = bands.faded(looks.color(i), strength);
    bands.section(left, laid, color, selected);
    if (right - left < LEAST_FOR_BLEND) continue;
    const shared = i > 0 ? Math.min(index.ends[i - 1] as number, ends[i] as number) : 0;
    if (shared > start && !(dragged && lifted[i - 1]))
      bands.blend(left, place(shared), bands.faded(looks.color(i - 1), strength), color);
    if (right - left >= least)
      (dragged ? labelUncovered : label)(i, left, Math.min(right, place(index.startOf(i + 1))));
  }
  placements.forEach(({ i, start, end }, n) => {
    const left = place(start);
    const right = Math.max(left + 1, place(end));
    if (right < 0 || left > width) return;
    bands.section(left, right, bands.faded(looks.color(i), strength), selectable && looks.selected(i));
    label(i, left, Math.min(right, place(placements[n + 1]?.start ?? Infinity)));
  });
}
