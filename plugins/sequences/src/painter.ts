import { playingTracks, type Section, sectionIndex } from '@sequoia/sdk';
import type { PaintContext } from '@sequoia/sdk/view';
import { childOf, type NestData, nestingOf } from './model';

const MOST_ROWS = 5;
/** In pixels: laps and sections that are narrower are not drawn one by one. */
const NARROWEST = { lap: 8, section: 3 };
const LABEL_HEIGHT = 18;

/** The section's name over a miniature of the sequence, with a line wherever that begins or ends. */
export function paintNest(
  section: Section<NestData>,
  { canvas, box, elapsedAt, label, world }: PaintContext,
): void {
  canvas.fillStyle = '#ffffff';
  canvas.fillText(label, Math.max(0, box.x) + 10, box.y + LABEL_HEIGHT / 2 + 1);
  const nesting = nestingOf(section, world.song, world.show);
  const child = childOf(world.show, section.data.song);
  if (!nesting || !child) return;
  const perPixel = elapsedAt(box.x + 1) - elapsedAt(box.x);
  const origin = box.x - elapsedAt(box.x) / perPixel;
  const lap = child.length / Math.abs(nesting.speed) / perPixel;
  if (lap < NARROWEST.lap) return;
  const rows = child.bindings
    .filter(({ id, object }) => nesting.cast[object ?? id] !== null)
    .flatMap(playingTracks)
    .map((track) => sectionIndex(track).sections)
    .filter(({ length }) => length > 0)
    .slice(0, MOST_ROWS);
  const pitch = Math.min(6, (box.height - LABEL_HEIGHT - 2) / rows.length);
  const first = nesting.loop ? Math.floor((box.x - origin) / lap) : 0;
  const last = nesting.loop ? Math.floor((box.x + box.width - origin) / lap) : 0;
  for (let n = first; n <= last; n++) {
    const left = origin + n * lap;
    const xOf = (time: number): number =>
      left + lap * (nesting.speed < 0 ? 1 - time / child.length : time / child.length);
    canvas.fillStyle = '#6fb7b0';
    for (const [row, sections] of rows.entries()) {
      const spans = sections.length * NARROWEST.section > lap ? [{ start: 0, end: child.length }] : sections;
      for (const { start, end } of spans) {
        const [a, b] = [xOf(start), xOf(Math.min(end, child.length))];
        canvas.fillRect(
          Math.min(a, b) + 1,
          box.y + LABEL_HEIGHT + row * pitch,
          Math.abs(b - a) - 1,
          pitch - 1,
        );
      }
    }
    canvas.fillStyle = '#ffffff90';
    for (const x of [left, left + lap]) canvas.fillRect(Math.round(x), box.y + LABEL_HEIGHT, 1, box.height);
  }
}
