import { translate } from '../../language/t';
import type { Label } from './draw-labels';
import { fitText, textWidth } from './fit-text';
import { font, PALETTE } from './palette';

const FACE = font(11.5, 600);
const SIGN = 17;
/** The rest still have their amber outline. */
const MOST_NAMED = 200;

/** A warning sign and as much of the cause as fits, on a ground of their own, as a painter may have been there. */
export function drawProblems(
  canvas: CanvasRenderingContext2D,
  problems: readonly Label[],
  scrollTop: number,
): void {
  canvas.font = FACE;
  for (const { row, text, left, right } of problems.slice(0, MOST_NAMED)) {
    const middle = Math.round(row.top - scrollTop + row.height / 2);
    const x = Math.round(left) + 2;
    const fitted = fitText(canvas, translate(text), right - x - SIGN - 5, FACE);
    canvas.fillStyle = PALETTE.warningGround;
    canvas.fillRect(x, middle - 7, SIGN + (fitted ? textWidth(canvas, fitted, FACE) + 2 : 0), 14);
    canvas.fillStyle = PALETTE.warning;
    canvas.beginPath();
    canvas.moveTo(x + 8, middle - 6);
    canvas.lineTo(x + 14, middle + 5);
    canvas.lineTo(x + 2, middle + 5);
    canvas.fill();
    canvas.fillText(fitted, x + SIGN, middle + 0.5);
    canvas.fillStyle = PALETTE.ink;
    canvas.fillRect(x + 7, middle - 2, 2, 3);
    canvas.fillRect(x + 7, middle + 2, 2, 2);
  }
}
