import type { PaintContext, Painter } from '@sequoia/sdk/view';
import { componentsAt, lastKeyBy } from './curve';
import { colorOf } from './editor/channels';
import { asValue, type Curve, componentsOf, type Keyframes } from './model';

/** In pixels: the row of diamonds, and between samples. */
const KEY_ROW = 10;
const STEP = 3;
/** More curves than this would be a scribble in a track's height. They still get their diamonds. */
const MOST_CURVES = 3;

const ranges = new WeakMap<Curve, { low: number; high: number }[]>();

/** Of each component over all the keys, so that the picture holds still as the timeline scrolls. */
function rangesOf(curve: Curve): { low: number; high: number }[] {
  let known = ranges.get(curve);
  if (!known) {
    const values = curve.keys.map(({ value }) => componentsOf(value));
    known = (values[0] ?? []).map((_, c) => {
      const numbers = values.map((one) => one[c] ?? 0);
      return { low: Math.min(...numbers), high: Math.max(...numbers) };
    });
    ranges.set(curve, known);
  }
  return known;
}

function paintCurve(curve: Curve, { canvas, box, elapsedAt }: PaintContext): void {
  const xs = Array.from({ length: Math.ceil(box.width / STEP) + 1 }, (_, i) => box.x + i * STEP);
  const samples = xs.map((x) => ({ x, numbers: componentsAt(curve, elapsedAt(x)) }));
  if (curve.kind === 'color') {
    for (const { x, numbers } of samples) {
      canvas.fillStyle = String(asValue('color', numbers));
      canvas.fillRect(x, box.y + box.height - KEY_ROW, STEP, KEY_ROW);
    }
    return;
  }
  const [bottom, height] = [box.y + box.height - KEY_ROW, box.height - KEY_ROW - 4];
  for (const [c, { low, high }] of rangesOf(curve).entries()) {
    if (high === low) continue;
    canvas.strokeStyle = colorOf(c);
    canvas.beginPath();
    for (const { x, numbers } of samples) {
      const share = ((numbers[c] ?? 0) - low) / (high - low);
      // A curve that carries on leaves its keys' range for good, so it comes back in on the other side.
      const wraps = curve.after === 'continue' && (share > 1 || share < 0);
      canvas.lineTo(x, bottom - height * (wraps ? share - Math.floor(share) : share));
    }
    canvas.stroke();
  }
}

function paintKeys({ keys }: Curve, { canvas, box, elapsedAt }: PaintContext): void {
  const [from, perPixel] = [elapsedAt(box.x), elapsedAt(box.x + 1) - elapsedAt(box.x)];
  const y = box.y + box.height - KEY_ROW / 2 - 1;
  canvas.beginPath();
  // Each search skips the keys that the last diamond covers, so the cost follows the width and not the keys.
  let key = keys[lastKeyBy(keys, from - 4 * perPixel) + 1];
  while (key && key.at <= from + (box.width + 4) * perPixel) {
    const x = box.x + (key.at - from) / perPixel;
    canvas.moveTo(x, y - 4);
    canvas.lineTo(x + 4, y);
    canvas.lineTo(x, y + 4);
    canvas.lineTo(x - 4, y);
    canvas.closePath();
    key = keys[lastKeyBy(keys, key.at + STEP * perPixel) + 1];
  }
  canvas.fillStyle = '#f4f5fa';
  canvas.strokeStyle = '#0e0f13';
  canvas.stroke();
  canvas.fill();
}

export const paintKeyframes: Painter<Keyframes> = ({ data }, context) => {
  const { canvas, box, label } = context;
  canvas.lineWidth = 1.25;
  for (const curve of data.curves.slice(0, MOST_CURVES)) paintCurve(curve, context);
  for (const curve of data.curves) paintKeys(curve, context);
  canvas.fillStyle = '#e6e8f0';
  canvas.textBaseline = 'middle';
  canvas.strokeStyle = '#0e0f13b0';
  canvas.lineWidth = 3;
  canvas.lineJoin = 'round';
  for (const draw of ['strokeText', 'fillText'] as const)
    canvas[draw](label, Math.max(0, box.x) + 6, box.y + 10);
};
