import { type Section, sectionIndex } from '@sequoia/sdk';
import type { Painter } from '@sequoia/sdk/view';
import { translate } from '../../language/t';
import type { Row } from '../rows';
import type { Layer } from './layers';
import { font, PALETTE } from './palette';
import type { Placement, Scene } from './scene';

/** Narrower sections keep their plain band. */
const LEAST_WIDTH = 12;

/** Has a plugin's painter draw the insides of a layer's sections, over their bands. */
export function drawPainted(
  canvas: CanvasRenderingContext2D,
  { view, media, selection }: Scene,
  row: Row,
  { track, from, until, strength, placements }: Layer,
  painter: Painter,
  y: number,
): void {
  const index = sectionIndex(track);
  const paint = ({ i, start, end, slipped = 0 }: Placement): void => {
    const x = Math.round(Math.max(-4, view.xOf(Math.max(from, start))));
    const right = Math.round(Math.min(view.width + 4, view.xOf(Math.min(until, end))));
    if (right - x < LEAST_WIDTH) return;
    const section = index.sections[i] as Section;
    const box = { x, y: y + 2, width: right - x - 1, height: row.height - 4 };
    const rim = row.kind === 'track' && selection.has(section.id) ? 2 : 0;
    const elapsedAt = (at: number): number =>
      view.start + at * view.scale - start + (section.offset ?? 0) + slipped;
    canvas.save();
    canvas.beginPath();
    canvas.rect(x + rim, box.y + rim, box.width - 2 * rim, box.height - 2 * rim);
    canvas.clip();
    canvas.fillStyle = PALETTE.band;
    canvas.fill();
    canvas.globalAlpha = strength;
    try {
      painter(section, { canvas, box, media, elapsedAt, translate });
    } catch {
      // The plain band stands in.
    }
    canvas.restore();
  };
  canvas.font = font(11.5);
  const lifted = new Set(placements.map(({ i }) => i));
  for (const i of index.touching(view.start, view.end)) {
    const { start, end } = index.sections[i] as Section;
    if (!lifted.has(i)) paint({ i, start, end });
  }
  placements.forEach(paint);
}
