import { type Section, weightsAt } from '@sequoia/sdk';
import type { Painter } from '@sequoia/sdk/view';
import { translate } from '../../language/t';
import type { Row } from '../rows';
import type { Arrangement } from './arrangement';
import { weightOf } from './blends';
import type { Layer } from './layers';
import { looksOf } from './looks';
import { font } from './palette';
import type { Scene } from './scene';

/** In pixels. Narrower sections keep their plain band. */
export const LEAST_PAINTED = 12;

/** Has a plugin's painter draw the insides of a layer's sections, over their bands. Where they overlap, both show. */
export function drawPainted(
  canvas: CanvasRenderingContext2D,
  { world, view, media, selection }: Scene,
  row: Row,
  { track, from, until, strength }: Layer,
  { index, limit, original }: Arrangement,
  painter: Painter,
  y: number,
): void {
  canvas.font = font(11.5);
  const looks = looksOf(world, row.object, track, row.color);
  for (const i of index.touching(view.start, view.end)) {
    const section = index.sections[i] as Section;
    const { start, end, offset = 0 } = section;
    const x = Math.round(Math.max(-4, view.xOf(Math.max(from, start))));
    const right = Math.round(Math.min(view.width + 4, view.xOf(Math.min(until, end))));
    if (right - x < LEAST_PAINTED) continue;
    const box = { x, y: y + 2, width: right - x - 1, height: row.height - 4 };
    const rim = row.kind === 'track' && selection.has(section.id) ? 2 : 0;
    const timeAt = (at: number): number => view.start + at * view.scale;
    const alone = index.touching(start, end - 1).length === 1;
    const plain = alone && !section.easeIn && !section.easeOut && !section.dissolve;
    const weightAt = (at: number): number =>
      plain ? 1 : weightOf(weightsAt(index, Math.max(start, Math.min(end - 1, timeAt(at))), limit), section);
    canvas.save();
    canvas.beginPath();
    canvas.rect(x + rim, box.y + rim, box.width - 2 * rim, box.height - 2 * rim);
    canvas.clip();
    canvas.globalAlpha = strength;
    try {
      const elapsedAt = (at: number): number => timeAt(at) - start + offset;
      painter(section, {
        canvas,
        box,
        world,
        label: looks.label(original(i)),
        media,
        elapsedAt,
        weightAt,
        translate,
      });
    } catch {
      // The plain band stands in.
    }
    canvas.restore();
  }
}
