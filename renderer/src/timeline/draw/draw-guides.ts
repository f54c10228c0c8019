import type { TimeRange } from '@sequoia/sdk';
import type { Viewport } from '../viewport';
import { PALETTE } from './palette';
import type { Scene } from './scene';

/** A range's left and right on screen, kept to just beyond the edges. */
export function spanOf(view: Viewport, { start, end }: Record<keyof TimeRange, number>): [number, number] {
  const clamped = (time: number): number =>
    Math.round(Math.max(-20, Math.min(view.width + 20, view.xOf(time))));
  return [clamped(start), clamped(end)];
}

/** What runs down both the ruler and the lanes: in to out, the range being recorded, and the snap guide. */
export function drawGuides(canvas: CanvasRenderingContext2D, scene: Scene, height: number): void {
  const { view, preview, punch } = scene;
  const range = punch ?? preview.marked ?? scene.marked;
  if (range) {
    const [left, right] = spanOf(view, range);
    const color = punch ? PALETTE.recording : PALETTE.accent;
    canvas.fillStyle = `${color}22`;
    canvas.fillRect(left, 0, right - left, height);
    canvas.fillStyle = color;
    canvas.fillRect(left, 0, 1, height);
    canvas.fillRect(right - 1, 0, 1, height);
  }
  if (preview.guide === undefined) return;
  const x = Math.round(view.xOf(preview.guide));
  canvas.fillStyle = PALETTE.ink;
  canvas.fillRect(x - 2, 0, 3, height);
  canvas.fillStyle = PALETTE.warning;
  canvas.fillRect(x - 1, 0, 1, height);
}

export function drawBox(canvas: CanvasRenderingContext2D, { view, preview }: Scene, scrollTop: number): void {
  const { box } = preview;
  if (!box) return;
  const [left, right] = spanOf(view, box);
  const area = [
    left + 0.5,
    Math.round(box.top - scrollTop) + 0.5,
    right - left,
    box.bottom - box.top - 1,
  ] as const;
  canvas.fillStyle = '#ffffff2e';
  canvas.fillRect(...area);
  canvas.strokeStyle = '#fff';
  canvas.strokeRect(...area);
}
