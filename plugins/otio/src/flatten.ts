import type { Dissolve } from './items';
import type { Placed } from './place';
import type { Span } from './times';

/** A stretch in which one clip, or black, is the topmost. */
export interface Piece extends Span {
  of: Placed;
  head?: Dissolve;
  tail?: Dissolve;
}

/** An edge that is covered loses its dissolve. */
const part = (piece: Piece, start: number, end: number): Piece => ({
  of: piece.of,
  start,
  end,
  head: start === piece.start ? piece.head : undefined,
  tail: end === piece.end ? piece.tail : undefined,
});

function cover(lower: readonly Piece[], upper: readonly Piece[]): Piece[] {
  const shown: Piece[] = [];
  let next = 0;
  let reached = -Infinity;
  for (const piece of lower) {
    while (reached < piece.end) {
      const from = Math.max(reached, piece.start);
      const above = upper[next];
      const until = Math.min(piece.end, above?.start ?? Infinity);
      if (from < until) shown.push(part(piece, from, until));
      if (!above || above.start >= piece.end) break;
      shown.push(above);
      reached = above.end;
      next++;
    }
  }
  return shown.concat(upper.slice(next));
}

/** By halves, so that many tracks cost little more than few. */
function pile(layers: readonly Piece[][]): Piece[] {
  if (layers.length <= 1) return layers[0] ?? [];
  const half = layers.length >> 1;
  return cover(pile(layers.slice(0, half)), pile(layers.slice(half)));
}

/** What is seen from above, in time order. Gaps are clear at every depth. */
export function flatten(placed: Placed): Piece[] {
  const { item, start, end, head, tail, children } = placed;
  if (end <= start || item.kind === 'gap') return [];
  if (item.kind === 'clip' || item.kind === 'black') return [{ of: placed, start, end, head, tail }];
  const pieces = item.kind === 'stack' ? pile(children.map(flatten)) : children.flatMap(flatten);
  const [first, last] = [pieces[0], pieces.at(-1)];
  if (head && first?.start === start) first.head = head;
  if (tail && last?.end === end) last.tail = tail;
  return pieces;
}
