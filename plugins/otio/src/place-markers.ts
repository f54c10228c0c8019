import { type ImportedTake, ticks } from '@sequoia/sdk';
import type { Losses } from './losses';
import { everything, type Placed } from './place';

/** The markers of every item, seen or not, in the timeline's time. `origin` is the timecode of its start. */
export function placeMarkers(root: Placed, origin: number, losses: Losses): ImportedTake['markers'] {
  const tracks = new Set(root.item.kind === 'stack' ? root.children : []);
  return everything(root).flatMap((placed) => {
    const { item, shift } = placed;
    // A track's markers may lie past its last clip.
    const { start, end } = item.kind === 'track' && tracks.has(placed) ? root : placed;
    const fits = (at: number): boolean => Math.round(at) >= start && Math.round(at) <= end;
    return item.marks.flatMap((mark) => {
      // The format counts in the item's own time, but locators and some writers' track markers are timecodes.
      const shifts = mark.locator ? [-origin, shift] : 'children' in item ? [shift, -origin] : [shift];
      const by = shifts.find((one) => fits(mark.start + one));
      if (by === undefined) {
        losses.add('marker', mark);
        return [];
      }
      if (by !== shift) losses.add('timecodeMarker', mark);
      const [at, until] = [ticks(mark.start + by), ticks(Math.min(end, mark.end + by))];
      return { name: mark.name, at, ...(until > at && { end: until }) };
    });
  });
}
