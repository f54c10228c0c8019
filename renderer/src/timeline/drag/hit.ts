import { type Marker, type Section, sectionIndex, type TimeRange, type Track } from '@sequoia/sdk';
import type { Composer } from '@sequoia/sdk/internal';
import { flagsOf } from '../draw/draw-ruler';
import type { Viewport } from '../viewport';
import { isGapless } from './section-drags';

type Edge = 'start' | 'end';

/** How near an edge the pointer has to be, in pixels. A narrow section keeps its middle for moving. */
const GRIP = 6;
const LEAST_WITH_GRIPS = 9;

export function edgeNear(view: Viewport, range: TimeRange, time: number): Edge | undefined {
  const edge = Math.abs(time - range.start) <= Math.abs(time - range.end) ? 'start' : 'end';
  const inside = time > range.start && time < range.end;
  const reach = Math.min(GRIP * view.scale, inside ? (range.end - range.start) / 3 : Infinity);
  return Math.abs(time - range[edge]) <= reach ? edge : undefined;
}

export function sectionHit(
  world: Composer,
  view: Viewport,
  track: Track,
  time: number,
): { section: Section; edge?: Edge } | undefined {
  const index = sectionIndex(track);
  const reach = (GRIP / 2) * view.scale;
  const section = index.at(time) ?? index.between(time - reach, time + reach).at(-1);
  if (!section) return undefined;
  const roomy = section.end - section.start >= LEAST_WITH_GRIPS * view.scale;
  const edge = roomy ? edgeNear(view, section, time) : undefined;
  // Cuts begin and end with the song.
  const fixed =
    edge && isGapless(world, track) && (section[edge] === 0 || section[edge] === world.song.length);
  return fixed ? { section } : { section, edge };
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
