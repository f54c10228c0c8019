import type { Marker } from '@sequoia/sdk';
import { t } from '../../language/t';
import type { GridLine } from '../grid';
import type { Viewport } from '../viewport';
import { drawGuides, spanOf } from './draw-guides';
import { fitText, textWidth } from './fit-text';
import { font, PALETTE } from './palette';
import type { Scene } from './scene';

/** The upper strip has bars, tempo, in and out; the lower one parts and markers. */
export const BARS_HEIGHT = 21;
export const RULER_HEIGHT = 41;
const FACE = font(11);
const LONGEST_FLAG = 120;

/** Where the flags of the markers that aren't parts are. Each gives way to the next. */
export function flagsOf(
  canvas: CanvasRenderingContext2D,
  view: Viewport,
  markers: readonly Marker[],
): { marker: Marker; left: number; right: number }[] {
  canvas.font = FACE;
  const instants = markers.filter(({ end }) => end === undefined).sort((a, b) => a.at - b.at);
  return instants.map((marker, i) => {
    const left = Math.round(view.xOf(marker.at));
    const room = Math.min(LONGEST_FLAG, view.xOf(instants[i + 1]?.at ?? Infinity) - left - 1);
    return {
      marker,
      left,
      right: left + Math.max(3, Math.min(room, textWidth(canvas, marker.name, FACE) + 11)),
    };
  });
}

function drawMarkers(canvas: CanvasRenderingContext2D, view: Viewport, markers: readonly Marker[]): void {
  const tag = (name: string, left: number, right: number, fill: string, ink: string): void => {
    if (right < 0 || left > view.width) return;
    canvas.fillStyle = fill;
    canvas.beginPath();
    canvas.roundRect(left, BARS_HEIGHT + 2, Math.max(1, right - left - 1), 17, [0, 4, 4, 0]);
    canvas.fill();
    canvas.fillStyle = ink;
    const x = Math.max(0, left) + 5;
    canvas.fillText(fitText(canvas, name, right - x - 2, FACE), x, BARS_HEIGHT + 11);
  };
  for (const { at, end, name } of markers)
    if (end !== undefined) tag(name, ...spanOf(view, { start: at, end }), PALETTE.part, PALETTE.text);
  for (const { marker, left, right } of flagsOf(canvas, view, markers))
    tag(marker.name, left, right, PALETTE.faintText, PALETTE.ink);
}

/** A song with one tempo has it in the top bar. */
function drawTempo(canvas: CanvasRenderingContext2D, { world, view }: Scene): void {
  const { tempo } = world.song;
  for (const { at, bpm, beatsPerBar } of tempo.length > 1 ? tempo : []) {
    const text = t('{0} bpm · {1}/4', Math.round(bpm * 100) / 100, beatsPerBar);
    const x = Math.round(view.xOf(at));
    const width = textWidth(canvas, text, FACE) + 10;
    if (x < -width || x > view.width) continue;
    canvas.fillStyle = PALETTE.part;
    canvas.fillRect(x, 3, width, BARS_HEIGHT - 5);
    canvas.fillStyle = PALETTE.text;
    canvas.fillRect(x, 3, 1, BARS_HEIGHT - 3);
    canvas.fillText(text, x + 5, 11);
  }
}

/** The grips of in and out, and the loop as a bar along the top. */
function drawMarks(canvas: CanvasRenderingContext2D, { view, preview, marked, loop, punch }: Scene): void {
  const range = punch ?? preview.marked ?? marked;
  canvas.fillStyle = punch ? PALETTE.recording : PALETTE.accent;
  if (loop) {
    const [left, right] = spanOf(view, range ?? loop);
    canvas.fillRect(left, 0, right - left, 4);
  }
  if (!range) return;
  const [left, right] = spanOf(view, range);
  for (const [x, inward] of [
    [left, 1],
    [right, -1],
  ] as const) {
    canvas.fillRect(x, 0, 3 * inward, BARS_HEIGHT);
    canvas.fillRect(x, 0, 7 * inward, 2);
    canvas.fillRect(x, BARS_HEIGHT - 2, 7 * inward, 2);
  }
}

export function drawRuler(canvas: CanvasRenderingContext2D, scene: Scene, grid: readonly GridLine[]): void {
  const { view, world, preview } = scene;
  canvas.fillStyle = PALETTE.band;
  canvas.fillRect(0, 0, view.width, RULER_HEIGHT);
  canvas.font = FACE;
  canvas.fillStyle = PALETTE.tick;
  for (const { x, strong } of grid) {
    const height = strong ? 15 : 4;
    canvas.fillRect(Math.round(x), BARS_HEIGHT - height, 1, height);
  }
  canvas.fillStyle = PALETTE.dim;
  for (const { x, label } of grid) if (label) canvas.fillText(label, Math.round(x) + 5, 11);
  drawTempo(canvas, scene);
  drawMarkers(canvas, view, preview.markers ?? world.song.markers);
  drawGuides(canvas, scene, RULER_HEIGHT);
  drawMarks(canvas, scene);
}
