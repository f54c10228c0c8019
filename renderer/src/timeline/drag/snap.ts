import {
  barAt,
  beatAt,
  type Id,
  type Sequence,
  sectionIndex,
  snapToFrame,
  type Track,
  ticks,
  timeOfBar,
  timeOfBeat,
} from '@sequoia/sdk';

export type SnapKind = 'frame' | 'beat' | 'marker' | 'edge' | 'playhead';

/** How near a target has to be, in pixels. */
const REACH = 7;
/** Beats, bars and edges that are closer together than this, in pixels, can't be aimed at. */
const FINEST = 5;

export interface Snapping {
  song: Sequence;
  kinds: Readonly<Partial<Record<SnapKind, boolean>>>;
  /** Ticks in a pixel. */
  scale: number;
  /** Those whose edges attract. */
  tracks: readonly Track[];
  /** In and out, which count as markers. */
  marks: readonly number[];
  playhead: number;
}

/** Targets near a time. Of two that are as near, the earlier in this list wins. */
function targets(snapping: Snapping, time: number, moving: ReadonlySet<Id>): number[] {
  const { song, kinds, scale, tracks } = snapping;
  const found: number[] = [];
  if (kinds.playhead) found.push(snapping.playhead);
  if (kinds.marker) {
    found.push(...snapping.marks);
    for (const { id, at, end } of song.markers) if (!moving.has(id)) found.push(at, end ?? at);
  }
  if (kinds.edge) {
    found.push(0, song.length);
    for (const track of tracks) {
      for (const { id, start, end } of sectionIndex(track).between(
        time - REACH * scale,
        time + REACH * scale,
      ))
        if (end - start >= FINEST * scale && !moving.has(id)) found.push(start, end);
    }
  }
  if (!kinds.beat) return found;
  for (const [countAt, timeOf] of [
    [beatAt, timeOfBeat],
    [barAt, timeOfBar],
  ] as const) {
    const count = Math.round(countAt(song.tempo, time));
    const nearest = timeOf(song.tempo, count);
    if (timeOf(song.tempo, count + 1) - nearest >= FINEST * scale) return [...found, nearest];
  }
  return found;
}

/**
 * Where the first of some edges that move together goes, and the target that one of them has met, if any.
 * `moving` are the sections and markers that go with them, and so don't attract.
 */
export function snap(
  snapping: Snapping,
  edges: readonly [number, ...number[]],
  moving: ReadonlySet<Id> = new Set(),
): { time: number; guide?: number } {
  const [first] = edges;
  let best: { time: number; guide: number } | undefined;
  let least = REACH * snapping.scale;
  for (const edge of edges) {
    for (const guide of targets(snapping, edge, moving)) {
      if (Math.abs(guide - edge) >= least) continue;
      least = Math.abs(guide - edge);
      best = { time: ticks(first + guide - edge), guide };
    }
  }
  return best ?? { time: snapping.kinds.frame ? snapToFrame(first, snapping.song.rate) : ticks(first) };
}

/** Snaps for a drag, with the view and the settings as they are at each move. */
export type Snapper = (
  edges: readonly [number, ...number[]],
  free: boolean,
  moving?: ReadonlySet<Id>,
) => ReturnType<typeof snap>;
