import type { Row } from '../rows';
import type { Viewport } from '../viewport';
import type { Blend } from './blends';
import { PALETTE } from './palette';

export interface Fade {
  row: Row;
  blend: Blend;
  /** It lies over a painter's dark ground. */
  painted: boolean;
}

/** In pixels. */
const LEAST_WIDTH = 6;
/** Slanted lines are dear to draw. With more fades than this on screen, the longest keep theirs. */
const MOST_FADES = 160;

/** Draws each weight that changes as a line, and darkens the share that goes to what lies below. */
export function drawFades(
  canvas: CanvasRenderingContext2D,
  view: Viewport,
  fades: readonly Fade[],
  scrollTop: number,
): void {
  const lengthOf = ({ blend }: Fade): number => blend.end - blend.start;
  const wide = fades.filter((fade) => lengthOf(fade) >= LEAST_WIDTH * view.scale);
  if (wide.length > MOST_FADES) wide.sort((a, b) => lengthOf(b) - lengthOf(a));
  canvas.lineWidth = 1;
  canvas.fillStyle = PALETTE.faded;
  for (const { row, blend, painted } of wide.slice(0, MOST_FADES)) {
    const [left, right] = [view.xOf(blend.start), view.xOf(blend.end)];
    const [top, height] = [row.top - scrollTop + 2, row.height - 4];
    const trace = (weights: readonly number[]): void => {
      canvas.beginPath();
      weights.forEach((weight, step) => {
        canvas.lineTo(left + ((right - left) * step) / (weights.length - 1), top + height * (1 - weight));
      });
    };
    const sums = (blend.parts[0]?.weights ?? []).map((_, step) =>
      blend.parts.reduce((sum, { weights }) => sum + (weights[step] ?? 0), 0),
    );
    if (sums.some((sum) => sum < 0.99)) {
      trace(sums);
      canvas.lineTo(right, top);
      canvas.lineTo(left, top);
      canvas.fill();
    }
    canvas.strokeStyle = painted ? PALETTE.faintText : PALETTE.curve;
    for (const { weights } of blend.parts) {
      if (weights.every((weight) => weight === weights[0])) continue;
      trace(weights);
      canvas.stroke();
    }
  }
}
