import { type Marker, type Section, sectionIndex, type TimeRange, type Track } from '@sequoia/sdk';
import type { Composer } from '@sequoia/sdk/internal';
import { flagsOf } from '../draw/draw-ruler';
import type { Viewport } from '../viewport';
import { type Ease, easeHandles, hasEases } from './ease-drag';
import { isGapless } from './section-drags';

type Edge = 'start' | 'end';

/** How near an edge the pointer has to be, in pixels. A narrow section keeps its middle for moving. */
const GRIP = 6;
const LEAST_WITH_GRIPS = 9;
const HANDLE_DEPTH = 10;

export function edgeNear(view: Viewport, range: TimeRange, time: number): Edge | undefined {
  const edge = Math.abs(time - range.start) <= Math.abs(time - range.end) ? 'start' : 'end';
  const inside = time > range.start && time < range.end;
  const reach = Math.min(GRIP * view.scale, inside ? (range.end - range.start) / 3 : Infinity);
  return Math.abs(time - range[edge]) <= reach ? edge : undefined;
}

export interface SectionHit {
  section: Section;
  edge?: Edge;
  ease?: Ease;
}

/** `depth` is how far below the top of its row the pointer is, in pixels. */
export function sectionHit(
  world: Composer,
  view: Viewport,
  track: Track,
  time: number,
  depth: number,
): SectionHit | undefined {
  const reach = (GRIP / 2) * view.scale;
  const holds = ({ start, end }: Section): number => Number(start <= time && time < end);
  // The topmost first: one that the pointer is in, then the latest, then the shortest.
  const near = sectionIndex(track)
    .between(time - reach, time + reach)
    .sort((a, b) => holds(b) - holds(a) || b.start - a.start || a.end - b.end);
  for (const section of depth <= HANDLE_DEPTH && hasEases(world, track) ? near : []) {
    const x = view.xOf(time);
    const [first, second] = easeHandles(view, section).filter((handle) => Math.abs(handle.x - x) <= GRIP);
    // Where the two have met, each keeps its own side.
    const handle = first && second && x > (first.x + second.x) / 2 ? second : first;
    if (handle) return { section, ease: handle.ease };
  }
  const [top] = near;
  const roomy = ({ start, end }: Section): boolean => end - start >= LEAST_WITH_GRIPS * view.scale;
  // An edge that lies under another section can be taken too.
  for (const section of top && roomy(top) ? near.filter(roomy) : []) {
    const edge = edgeNear(view, section, time);
    // Cuts begin and end with the song.
    const fixed =
      edge && isGapless(world, track) && (section[edge] === 0 || section[edge] === world.song.length);
    if (edge && !fixed) return { section, edge };
  }
  return top && { section: top };
}

/** A marker's flag lies over the part that it is in. */
export function markerHit(
  ruler: HTMLCanvasElement,
  view: Viewport,
  markers: readonly Marker[],
  time: number,
): { marker: Marker; edge?: Edge } | undefined {
  const canvas = ruler.getContext('2d', { alpha: false });
  const x = view.xOf(time);
  const flag =
    canvas && flagsOf(canvas, view, markers).findLast(({ left, right }) => x >= left - 3 && x <= right);
  if (flag) return { marker: flag.marker };
  const marker = markers.findLast(({ at, end }) => end !== undefined && at <= time && time < end);
  return marker?.end
    ? { marker, edge: edgeNear(view, { start: marker.at, end: marker.end }, time) }
    : undefined;
}
