import type { Row } from '../rows';
import { fitText, textWidth } from './fit-text';
import { font, PALETTE } from './palette';

export interface Label {
  row: Row;
  text: string;
  number: string | undefined;
  left: number;
  right: number;
  /** It is on a dark section. */
  faint: boolean;
}

/** Text is the dearest thing to draw. With more labels than this on screen, the widest sections keep theirs. */
const MOST_LABELS = 560;
const [PLAIN, BOLD] = [font(11.5), font(11.5, 700)];

function widest(labels: readonly Label[]): readonly Label[] {
  if (labels.length <= MOST_LABELS) return labels;
  const widths = Float32Array.from(labels, ({ left, right }) => right - left).sort();
  const least = widths[labels.length - MOST_LABELS] as number;
  // Among equals the upper rows come first, so that a track of even cuts doesn't lose them all.
  return labels.filter(({ left, right }) => Math.fround(right - left) >= least).slice(0, MOST_LABELS * 1.25);
}

/** A row of cuts has the number over the name, which leaves the name the whole width. */
export function drawLabels(
  canvas: CanvasRenderingContext2D,
  labels: readonly Label[],
  scrollTop: number,
): void {
  const shown = widest(labels);
  let ink: string | undefined;
  for (const face of [PLAIN, BOLD]) {
    canvas.font = face;
    for (const { row, text, number, left, right, faint } of shown) {
      if (face === BOLD && !number) continue;
      const color = faint ? PALETTE.faintText : PALETTE.ink;
      if (color !== ink) canvas.fillStyle = color;
      ink = color;
      const x = left + (right - left < 30 ? 3 : 6);
      const middle = row.top - scrollTop + row.height / 2 + 0.5;
      if (face === PLAIN) {
        const fitted = fitText(canvas, text, right - x - 2, face);
        if (fitted) canvas.fillText(fitted, x, number ? middle + 7 : middle);
      } else if (number && textWidth(canvas, number, face) < right - x)
        canvas.fillText(number, x, middle - 7);
    }
  }
}
