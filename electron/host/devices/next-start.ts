import type { SectionIndex } from '@sequoia/sdk';
import { type Anchor, loopAhead, playheadAt } from '@sequoia/sdk/internal';

/** The clock time, after `clock`, at which the playhead will have entered the next section or wrapped. */
export function nextStart(indexes: readonly SectionIndex[], anchor: Anchor, clock: number): number {
  if (anchor.speed <= 0) return Infinity;
  const { position } = playheadAt(anchor, clock);
  let start = loopAhead(anchor)?.end ?? Infinity;
  for (const index of indexes) start = Math.min(start, index.startOf(index.lastStarted(position - 1) + 1));
  // A cue on a pass's first tick fires only once the playhead has moved.
  return Math.max(clock, anchor.clock) + Math.ceil((start + 1 - position) / anchor.speed);
}
