import type { Piece } from './flatten';
import type { Dissolve, Shot } from './items';
import type { Span } from './times';

export interface JoinedShot extends Span {
  shot: Shot;
  /** It begins at `start`. */
  dissolve: number;
}

/** The dissolve between two pieces that meet: their own, or a fade of one while the other runs on beneath it. */
function between(from: Piece, to: Piece): Dissolve | undefined {
  if (to.head && (to.head === from.tail || from.of.end > from.end)) return to.head;
  return to.of.start < to.start ? from.tail : undefined;
}

/**
 * A take's dissolve begins at the incoming shot's start, so that start moves back to where the file's dissolve
 * begins. After a gap the start stays, and only the rest of the fade is kept. `kept` has each dissolve that was
 * used, and whether all of it was.
 */
export function joinShots(
  pieces: readonly Piece[],
  frame: number,
): { shots: JoinedShot[]; kept: Map<Dissolve, boolean> } {
  const shots: JoinedShot[] = [];
  const kept = new Map<Dissolve, boolean>();
  for (const [i, piece] of pieces.entries()) {
    if (piece.of.item.kind !== 'clip') continue;
    const [from, last] = [pieces[i - 1], shots.at(-1)];
    const meets = from && last?.end === piece.start;
    const dissolve = meets ? between(from, piece) : piece.head;
    const shot = { shot: piece.of.item.shot, start: piece.start, end: piece.end, dissolve: 0 };
    shots.push(shot);
    if (!dissolve) continue;
    if (meets) {
      // The outgoing shot keeps a frame, and its own dissolve. A clip that is uncovered can't begin before it does.
      const earliest = Math.max(
        last.start + Math.max(frame, last.dissolve),
        dissolve === piece.head ? 0 : piece.of.start,
      );
      shot.start = last.end = Math.min(piece.start, Math.max(earliest, piece.start - dissolve.before));
    }
    shot.dissolve = Math.min(piece.end, piece.start + Math.max(0, dissolve.after)) - shot.start;
    if (shot.dissolve > 0) kept.set(dissolve, Math.abs(dissolve.before + dissolve.after - shot.dissolve) < 1);
  }
  return { shots, kept };
}
