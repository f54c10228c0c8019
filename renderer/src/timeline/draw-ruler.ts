import type { Sequence } from '@sequoia/sdk';
import { fitText } from './fit-text';
import type { GridLine } from './grid';
import { font, PALETTE } from './palette';
import type { Viewport } from './viewport';

const BARS_HEIGHT = 21;
export const RULER_HEIGHT = 42;

/** Bar numbers, and under them the song's parts and markers. */
export function drawRuler(
  canvas: CanvasRenderingContext2D,
  song: Sequence,
  view: Viewport,
  grid: readonly GridLine[],
): void {
  canvas.fillStyle = PALETTE.band;
  canvas.fillRect(0, 0, view.width, RULER_HEIGHT);
  const face = font(11);
  canvas.font = face;
  for (const { x, strong, label } of grid) {
    const height = strong ? 15 : 4;
    canvas.fillStyle = PALETTE.tick;
    canvas.fillRect(Math.round(x), BARS_HEIGHT - height, 1, height);
    canvas.fillStyle = PALETTE.dim;
    if (label) canvas.fillText(label, Math.round(x) + 4, 11);
  }
  for (const { at, end, name } of song.markers) {
    const left = Math.round(Math.max(-4, view.xOf(at)));
    const right = end === undefined ? left + 120 : Math.round(Math.min(view.width + 4, view.xOf(end)));
    if (right < 0 || left > view.width || (end === undefined && at < view.start)) continue;
    canvas.fillStyle = end === undefined ? PALETTE.text : PALETTE.part;
    canvas.beginPath();
    canvas.roundRect(left, BARS_HEIGHT + 2, end === undefined ? 2 : Math.max(1, right - left - 1), 17, 3);
    canvas.fill();
    canvas.fillStyle = PALETTE.text;
    const textLeft = Math.max(0, left) + 6;
    canvas.fillText(fitText(canvas, name, right - textLeft - 3, face), textLeft, BARS_HEIGHT + 11);
  }
}
