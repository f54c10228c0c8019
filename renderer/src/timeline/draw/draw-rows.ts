import { t, translate } from '../../language/t';
import type { GridLine } from '../grid';
import type { Row } from '../rows';
import { arrange } from './arrangement';
import { Bands } from './bands';
import { drawFades } from './draw-fades';
import { drawBox, drawGuides, spanOf } from './draw-guides';
import { drawHandles } from './draw-handles';
import { drawLabels, type Label } from './draw-labels';
import { drawPainted } from './draw-painted';
import { drawProblems } from './draw-problems';
import { fitText, textWidth } from './fit-text';
import { laySections, type Overlay } from './lay-sections';
import { layersOf } from './layers';
import { font, PALETTE } from './palette';
import type { Scene } from './scene';

const HATCH_STEP = 9;
/** A folded group with more tracks than this has several on a stripe. */
const MOST_STRIPES = 8;
const STRIPE_STRENGTH = 0.65;
const bands = new Bands();

function drawNote(canvas: CanvasRenderingContext2D, { view }: Scene, row: Row, y: number): void {
  const note = noteOn(row);
  if (!note) return;
  const face = font(12);
  const middle = y + row.height / 2;
  canvas.font = face;
  const text = fitText(canvas, note, view.width - 18, face);
  canvas.fillStyle = PALETTE.ground;
  canvas.fillRect(4, middle - 9, textWidth(canvas, text, face) + 10, 18);
  canvas.fillStyle = row.fault ? PALETTE.warning : PALETTE.dim;
  canvas.fillText(text, 9, middle);
}

/** Why a row is switched off, or what to do with an empty one. */
function noteOn({ fault, track, take, kind, empty, played, binding, trackless }: Row): string | undefined {
  if (fault) return t('Switched off: {0}', translate(fault));
  if (!track && played) return t('No take yet. Press R to record one.');
  if (!track) return kind === 'track' && !trackless ? t('No track yet. Double-click to add one.') : undefined;
  if (!empty || kind !== 'track' || take) return undefined;
  return played && binding?.takes.length === 0
    ? t('Empty. Double-click to add a section, or arm it with ● and press R to record a take.')
    : t('Empty. Double-click to add a section.');
}

function drawHatch(canvas: CanvasRenderingContext2D, width: number, top: number, height: number): void {
  canvas.beginPath();
  for (let x = -height; x < width; x += HATCH_STEP) {
    canvas.moveTo(x, top + height);
    canvas.lineTo(x + height, top);
  }
  canvas.strokeStyle = PALETTE.hatch;
  canvas.stroke();
}

/** What a row says about itself: that it is locked, or being recorded. */
function drawState(canvas: CanvasRenderingContext2D, { view, position }: Scene, row: Row, y: number): void {
  const { track, take } = row;
  if (track?.locked) drawHatch(canvas, view.width, y + 2, row.height - 4);
  if (take?.recording) {
    const [left, right] = spanOf(view, { start: take.recording.from, end: position });
    canvas.fillStyle = PALETTE.recording;
    canvas.fillRect(left, y + row.height - 2, Math.max(0, right - left), 2);
  }
}

/** A folded group: a stripe for each of its tracks, in their order, and over them the problems that have room. */
function laySummary(scene: Scene, summary: Row, y: number, overlay: Overlay): void {
  const { members = [], height } = summary;
  const count = Math.min(MOST_STRIPES, members.length);
  const problems: Label[] = [];
  bands.stripes(y, height, count, (stripe) => {
    const share = members.length / count;
    for (const row of members.slice(Math.round(stripe * share), Math.round((stripe + 1) * share))) {
      for (const layer of row.track ? layersOf(scene, row, row.track) : []) {
        const quiet = { ...layer, strength: layer.strength * STRIPE_STRENGTH };
        laySections(scene, row, quiet, arrange(scene, layer), bands, { problems });
      }
    }
  });
  let free = -Infinity;
  for (const problem of problems.sort((a, b) => a.left - b.left)) {
    if (problem.left < free) continue;
    overlay.problems.push({ ...problem, row: summary });
    free = problem.right;
  }
}

/** The rows that are on screen when the list is scrolled down by `scrollTop`. */
export function drawRows(
  canvas: CanvasRenderingContext2D,
  scene: Scene,
  allRows: readonly Row[],
  grid: readonly GridLine[],
  scrollTop: number,
  height: number,
): void {
  const { view, world, painters } = scene;
  const rows = allRows.filter((row) => row.top + row.height > scrollTop && row.top < scrollTop + height);
  const lines = grid.filter(({ strong }) => strong).map(({ x }) => Math.round(x));
  bands.reset(canvas, lines);
  const overlay: Required<Overlay> = { labels: [], problems: [], fades: [] };
  const painted: (() => void)[] = [];
  const handles: (() => void)[] = [];
  for (const row of rows) {
    const { track } = row;
    const y = row.top - scrollTop;
    if (row.kind === 'summary' && row.members?.length) {
      laySummary(scene, row, y, overlay);
      continue;
    }
    const painter = row.fault
      ? undefined
      : painters.get(world.registry.tracks.get(track?.type ?? '')?.section.id ?? '');
    bands.row(y, row.height, () => {
      for (const layer of track ? layersOf(scene, row, track) : []) {
        const arrangement = arrange(scene, layer, painter !== undefined);
        laySections(scene, row, layer, arrangement, bands, overlay, painter !== undefined);
        if (painter) painted.push(() => drawPainted(canvas, scene, row, layer, arrangement, painter, y));
        handles.push(() => drawHandles(canvas, scene, row, arrangement, y));
      }
    });
  }
  bands.draw(canvas);
  for (const paint of painted) paint();
  drawFades(canvas, view, overlay.fades, scrollTop);
  for (const row of rows) drawState(canvas, scene, row, row.top - scrollTop);
  drawLabels(canvas, overlay.labels, scrollTop);
  drawProblems(canvas, overlay.problems, scrollTop);
  for (const draw of handles) draw();
  canvas.fillStyle = PALETTE.beyond;
  canvas.fillRect(Math.min(view.width, view.xOf(world.song.length)), 0, view.width, height);
  drawGuides(canvas, scene, height);
  for (const row of rows) drawNote(canvas, scene, row, row.top - scrollTop);
  drawBox(canvas, scene, scrollTop);
}
