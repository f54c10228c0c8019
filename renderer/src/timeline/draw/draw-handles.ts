import { easeHandles, hasEases } from '../drag/ease-drag';
import type { Row } from '../rows';
import type { Arrangement } from './arrangement';
import { PALETTE } from './palette';
import type { Scene } from './scene';

const SIZE = 7;
/** With more selected, the handles would only be clutter. */
const MOST_SELECTED = 40;

/** The ease handles of the selected sections, and of the one under the pointer. */
export function drawHandles(
  canvas: CanvasRenderingContext2D,
  { world, view, selection, hovered }: Scene,
  { kind, track }: Row,
  { index }: Arrangement,
  y: number,
): void {
  const few = selection.size > 0 && selection.size <= MOST_SELECTED;
  if (kind !== 'track' || !track || !(few || hovered) || !hasEases(world, track)) return;
  const wanted = [...(few ? selection : []), hovered ?? ''].filter((id) => Object.hasOwn(track.sections, id));
  if (wanted.length === 0) return;
  for (const section of index.between(view.start, view.end)) {
    if (!wanted.includes(section.id)) continue;
    for (const { x } of easeHandles(view, section)) {
      const left = Math.round(x - SIZE / 2);
      canvas.fillStyle = PALETTE.ink;
      canvas.fillRect(left - 1, y + 1, SIZE + 2, SIZE + 2);
      canvas.fillStyle = '#fff';
      canvas.fillRect(left, y + 2, SIZE, SIZE);
    }
  }
}
