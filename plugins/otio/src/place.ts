import { type Dissolve, type Item, lengthOf } from './items';
import { type Span, within } from './times';

/** An item in the timeline's time. Its span is what is left of it after its parents' trims, and may be empty. */
export interface Placed extends Span {
  item: Item;
  /** Added to a time of the item's own, it gives the timeline's. */
  shift: number;
  /** The dissolves at its edges, unless those were trimmed away. */
  head?: Dissolve;
  tail?: Dissolve;
  children: Placed[];
}

/** Places an item whose used part begins `at`, and all that is in it. Edges fall on whole ticks, so they meet exactly. */
export function place(item: Item, at: number, window: Span): Placed {
  const span = within(window, { start: Math.round(at), end: Math.round(at + lengthOf(item)) });
  const shift = at - item.range.start;
  const children: Placed[] = [];
  let next = shift;
  let previous: Placed | undefined;
  let dissolve: Dissolve | undefined;
  for (const child of 'children' in item ? item.children : []) {
    if (child.kind === 'dissolve') {
      dissolve = child;
      if (previous?.end === Math.round(next)) previous.tail = child;
      continue;
    }
    const placed = place(child, next, span);
    children.push(placed);
    // An EDL's dissolve begins with an event of no length. A gap of no length, though, is a dip to black.
    if (item.kind === 'stack' || (child.kind === 'clip' && lengthOf(child) === 0)) continue;
    if (placed.start === Math.round(next)) placed.head = dissolve;
    next += lengthOf(child);
    previous = placed;
    dissolve = undefined;
  }
  return { ...span, item, shift, children };
}

/** It and everything in it, in the file's order. */
export function everything(placed: Placed, found: Placed[] = []): Placed[] {
  found.push(placed);
  for (const child of placed.children) everything(child, found);
  return found;
}
