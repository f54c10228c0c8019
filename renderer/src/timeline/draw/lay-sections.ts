import type { Section } from '@sequoia/sdk';
import { sectionProblems, shotNumbers } from '@sequoia/sdk/internal';
import type { Row } from '../rows';
import type { Arrangement } from './arrangement';
import type { Bands } from './bands';
import { type Blend, blendsOf } from './blends';
import type { Fade } from './draw-fades';
import type { Label } from './draw-labels';
import { LEAST_PAINTED } from './draw-painted';
import type { Layer } from './layers';
import { looksOf } from './looks';
import { PALETTE } from './palette';
import { isDark, mix, type Pixel, pixelOf } from './pixel';
import type { Scene } from './scene';

/** What is drawn over the bands once they are all laid. A stripe of a folded group has only problems. */
export interface Overlay {
  labels?: Label[];
  problems: Label[];
  fades?: Fade[];
}

/** In CSS pixels. */
const LEAST_FOR_BLEND = 4;
const LEAST_FOR_NUMBER = 12;
const LEAST_FOR_NAME = 26;
const LEAST_FOR_SIGN = 20;
const ROOM_AFTER_FADE = 48;
/** Further off screen than this, a place might not fit in an integer. */
const FAR = 2 ** 28;
/** How much of a section's colour is left under its painter. */
const UNDER_PAINT = 0.2;
const WHITE = 0xffffff;

/** The colour at each step of a blend. Where nothing has any weight, it is the latest section's. */
function colorsOf({ parts }: Blend, colorOf: (i: number) => Pixel): Pixel[] {
  return (parts[0]?.weights ?? []).map((_, step) => {
    let [color, sum] = [0, 0];
    for (const { i, weights } of parts) {
      const weight = weights[step] as number;
      sum += weight;
      color = mix(color, colorOf(i), sum > 0 ? weight / sum : 1);
    }
    return color;
  });
}

/** Lays a layer's sections on the open band, and adds to `overlay` what there is room for. */
export function laySections(
  { world, view, selection, files }: Scene,
  row: Row,
  { track, from, until, strength, placements }: Layer,
  arrangement: Arrangement,
  bands: Bands,
  overlay: Overlay,
  painted = false,
): void {
  const looks = looksOf(world, row.object, track, row.color);
  const { index, ends } = looks;
  const { starts, sections } = index;
  const { ratio, width } = bands;
  const [origin, density] = [view.start, ratio / view.scale];
  const place = (time: number): number => {
    const x = ((time < from ? from : time > until ? until : time) - origin) * density;
    return x < -FAR ? -FAR : x > FAR ? FAR : Math.floor(x + 0.5) | 0;
  };
  const stripe = !overlay.labels;
  const selectable = !stripe && row.kind === 'track' && selection.size > 0;
  if (selectable) looks.select(selection);
  const problems = sectionProblems(world, row.object, track, files);
  const troubled = problems.size > 0 && row.kind !== 'lane';
  const problemOf = (i: number): string | undefined =>
    troubled ? problems.get((sections[i] as Section).id) : undefined;
  const [amber, amberGround] = [pixelOf(PALETTE.warning), pixelOf(PALETTE.warningGround)];
  const colorOf = (i: number, dim = painted): Pixel => {
    if (troubled && problemOf(i)) return stripe ? amber : amberGround;
    return bands.faded(looks.color(i), dim ? strength * UNDER_PAINT : strength);
  };
  /** Left, right and colour of each, in turn. They go on last, so that no neighbour covers one. */
  const outlines: number[] = [];
  const lay = (i: number, left: number, right: number, selected: boolean): void => {
    bands.section(left, right, colorOf(i, painted && right - left >= LEAST_PAINTED * ratio));
    if (selected || (troubled && problemOf(i))) outlines.push(left, right, selected ? WHITE : amber);
  };
  const numbers = !stripe && row.cuts && from === -Infinity ? shotNumbers(track) : undefined;
  const least = (numbers ? LEAST_FOR_NUMBER : troubled ? LEAST_FOR_SIGN : LEAST_FOR_NAME) * ratio;
  /** It starts at `risen`, where the section has faded in, if that leaves room. */
  const label = (i: number, left: number, right: number, risen: number): void => {
    const end = Math.min(width, right);
    const start = Math.max(0, risen > left && end - risen >= ROOM_AFTER_FADE * ratio ? risen : left);
    const problem = problemOf(i);
    if (end - start < least || ((painted || stripe) && !problem)) return;
    const number = numbers?.get((sections[i] as Section).id);
    const faint = strength < 0.5 || isDark(looks.color(i));
    const text = problem ?? looks.label(i);
    overlay[problem ? 'problems' : 'labels']?.push({
      row,
      text,
      number,
      left: start / ratio,
      right: end / ratio,
      faint,
    });
  };

  const dragged = placements.length > 0;
  const lifted = new Uint8Array(dragged ? starts.length : 0);
  const covered = new Uint8Array(dragged ? width : 0);
  for (const { i, start, end } of placements) {
    lifted[i] = 1;
    covered.fill(1, Math.max(0, place(start)), Math.max(0, place(end)));
  }
  const labelUncovered = (i: number, left: number, right: number, risen: number): void => {
    const start = covered.indexOf(0, Math.max(0, left));
    const end = covered.indexOf(1, start);
    if (start >= 0) label(i, start, end < 0 ? right : Math.min(right, end), risen);
  };

  const blends = blendsOf(arrangement.index, arrangement.limit);
  const fading = blends.edges.length > 0;
  const earliest = Math.max(from, origin);
  const first = index.touching(earliest, earliest)[0] ?? index.lastStarted(earliest) + 1;
  const last = index.lastStarted(Math.min(until - 1, view.end));
  let laid = -1;
  for (let i = first; i <= last; i++) {
    if (dragged && lifted[i]) continue;
    const start = starts[i] as number;
    const end = ends[i] as number;
    const left = place(start);
    const right = place(end);
    const selected = selectable && looks.selected(i);
    // Less than a pixel wide, it shows only where it stands alone, is selected or has a problem.
    if (right === left && ((left <= laid && !selected && !(troubled && problemOf(i))) || end <= from))
      continue;
    laid = right === left ? left + 1 : right;
    // Nearly every section of a large show goes the first way.
    if (!(selected || troubled || painted)) bands.section(left, laid, bands.faded(looks.color(i), strength));
    else lay(i, left, laid, selected);
    if (right - left < least) continue;
    const before = i > 0 && !row.cuts ? (index.ends[i - 1] as number) : 0;
    const eased = fading ? start + ((sections[i] as Section).easeIn ?? 0) : start;
    const risen = Math.max(eased, before < end ? before : 0);
    const next = dragged && lifted[i + 1] ? right : place(index.startOf(i + 1));
    (dragged ? labelUncovered : label)(i, left, Math.min(right, next), place(risen));
  }
  placements.forEach(({ i, start, end, eases }, n) => {
    const left = place(start);
    const right = Math.max(left + 1, place(end));
    if (right < 0 || left > width) return;
    lay(i, left, right, selectable && looks.selected(i));
    const risen = place(start + (eases?.easeIn ?? (sections[i] as Section).easeIn ?? 0));
    label(i, left, Math.min(right, place(placements[n + 1]?.start ?? Infinity)), risen);
  });

  for (const blend of blends.within(earliest, Math.min(until, view.end), LEAST_FOR_BLEND * view.scale)) {
    if (blend.start < from || blend.end > until) continue;
    if (strength > 0.5) overlay.fades?.push({ row, blend, painted });
    if (blend.parts.length < 2) continue;
    const colors = colorsOf(blend, (i) => colorOf(arrangement.original(i)));
    bands.blend(place(blend.start), place(blend.end), colors);
  }
  for (let n = 0; n < outlines.length; n += 3)
    bands.outline(outlines[n] as number, outlines[n + 1] as number, outlines[n + 2] as number);
}
