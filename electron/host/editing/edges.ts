import { Refusal, type Section, sectionIndex, type Ticks, ticks } from '@sequoia/sdk';
import { type Lane, latest, onLane, put } from './lanes';
import { pinEnd, spliceTime } from './splice-time';

export type Edge = 'start' | 'end';

/** A trimmed sound or clip keeps its content in place. A shot's move starts at its cut, wherever that goes. */
function withEdge(lane: Lane, section: Section, edge: Edge, to: Ticks): Section {
  if (edge === 'end' || lane.gapless) return { ...section, [edge]: to };
  return { ...section, start: to, offset: ticks((section.offset ?? 0) + to - section.start) };
}

function rollOne(lane: Lane, at: number, to: Ticks): void {
  const index = sectionIndex(lane.track);
  const meeting = index.between(at - 1, at + 1).filter((one) => one.start === at || one.end === at);
  const others = index.between(Math.min(at, to), Math.max(at, to)).filter((one) => !meeting.includes(one));
  for (const one of meeting) put(lane, withEdge(lane, one, one.start === at ? 'start' : 'end', to));
  if (lane.gapless && meeting.length > 0 && others.length > 0)
    throw new Refusal('That would run into another section');
}

/** Moves the edges that meet at a time, so that one section gives what the other takes. */
export function roll(lane: Lane, at: number, wanted: number): void {
  const to = onLane(lane, wanted);
  if (to === at) return;
  rollOne(lane, at, to);
  for (const other of lane.linked) {
    // A target that changed with the cut goes with it, where it has the room.
    const index = sectionIndex(other.track);
    const [before, after] = [index.at(at - 1), index.at(at)];
    if (before && after?.start === at && before.start < to && to < after.end) rollOne(other, at, to);
  }
}

/** Among cuts, a trim is a roll, and so leaves no black. */
export function trim(lane: Lane, section: Section, edge: Edge, to: number): void {
  const now = latest(lane, section);
  if (lane.gapless) roll(lane, now[edge], to);
  else put(lane, withEdge(lane, now, edge, ticks(to)));
}

/** Moves everything that starts at or after `from`, and on linked lanes the same stretch of time. */
export function ripple(lane: Lane, from: Ticks, by: Ticks): void {
  const { sections } = sectionIndex(lane.track);
  for (const one of sections) {
    if (one.start < from) continue;
    const end = lane.gapless
      ? Math.min(lane.song.length, one.end === lane.song.length ? one.end : one.end + by)
      : one.end + by;
    put(lane, { ...one, start: ticks(one.start + by), end: ticks(end) });
  }
  for (const other of lane.linked) {
    spliceTime(other, ticks(Math.min(from, from + by)), by);
    pinEnd(other);
  }
  if (lane.gapless && from === lane.song.length) pinEnd(lane);
}

/** Trims a section, and has what follows close up or make room. The section's start stays where it is. */
export function rippleTrim(lane: Lane, section: Section, edge: Edge, to: number): void {
  const now = latest(lane, section);
  const moved = onLane(lane, to) - now[edge];
  const by = ticks(edge === 'end' ? moved : -moved);
  if (lane.gapless && now.end === lane.song.length)
    throw new Refusal('The last shot runs to the end of the song');
  const offset = edge === 'start' && !lane.gapless ? ticks((now.offset ?? 0) + moved) : now.offset;
  if (now.end + by <= now.start) throw new Refusal('That would leave a section with no length');
  ripple(lane, now.end, by);
  put(lane, { ...now, end: ticks(now.end + by), offset });
}
