import { type Section, sectionIndex, ticks } from '@sequoia/sdk';
import { type Lane, onLane, put } from './lanes';

/**
 * Moves the starts of some sections to where `wanted` says: among cuts as a roll, and otherwise whole.
 * Where two cuts would meet or cross, the nearer one goes and the other stays, so that no shot is lost.
 */
export function pullStarts(
  lane: Lane,
  sections: readonly Section[],
  wanted: (start: number) => number,
): { moved: Map<number, number>; stayed: number } {
  // Worked on plain copies: indexing the draft afresh for each cut would take seconds on a long take.
  const all = sectionIndex(lane.track).sections.map((one) => ({ ...one }));
  const places = new Map(all.map(({ id }, i) => [id, i]));
  const pulls = sections
    .map(({ id, start }) => ({ place: places.get(id) ?? -1, from: start, to: onLane(lane, wanted(start)) }))
    .filter(({ from, to }) => from > 0 && to !== from)
    .sort((a, b) => Math.abs(a.to - a.from) - Math.abs(b.to - b.from));
  const moved = new Map<number, number>();
  let stayed = 0;
  for (const { place, from, to } of pulls) {
    const one = all[place];
    if (!one) continue;
    const before = lane.gapless ? all[place - 1] : undefined;
    const meets = before?.end === from;
    const earliest = before ? (meets ? before.start + 1 : before.end) : 0;
    if (to < earliest || to >= (lane.gapless ? one.end : lane.song.length)) {
      stayed++;
      continue;
    }
    if (before && meets) put(lane, { ...Object.assign(before, { end: to }) });
    put(lane, {
      ...Object.assign(one, { start: to, end: lane.gapless ? one.end : ticks(one.end + to - from) }),
    });
    moved.set(from, to);
  }
  return { moved, stayed };
}
