import type { TrackRunner } from '../evaluate/track-runner';
import type { Nest } from './nest';
import type { Stretch } from './stretch';

/** A nested song's track, on the object that plays it. */
export interface Laid {
  track: TrackRunner;
  stretch: Stretch;
  /** The later tracks of its type on that object, a list for each nest that it crossfades with. */
  rivals: Laid[][];
}

/** Whether two nests come of different sections of one track, and so share that track's weight. */
function crossfade(a: Nest, b: Nest): boolean {
  for (let one = a.via; one; one = one.outer.via) {
    for (let other = b.via; other; other = other.outer.via)
      if (one.outer === other.outer) return one.track === other.track && one.link !== other.link;
  }
  return false;
}

/** Fills in the `rivals` of one object's tracks, which are in the order they are evaluated. */
export function findRivals(laid: readonly Laid[]): void {
  for (const [i, one] of laid.entries()) {
    const byNest = new Map<Nest, Laid[]>();
    for (const later of laid.slice(i + 1)) {
      const { nest } = later.stretch;
      if (later.track.type === one.track.type && crossfade(one.stretch.nest, nest))
        byNest.set(nest, [...(byNest.get(nest) ?? []), later]);
    }
    one.rivals = [...byNest.values()];
  }
}

/**
 * Each track blends over those before it, so of two nests that crossfade, the earlier would be covered as well
 * as faded. Its weight is raised by what the later will take away, which leaves each with its own.
 */
export function scaleWeight({ track, stretch: { weight }, rivals }: Laid): void {
  let left = 1;
  for (let n = 0; weight < 1 && n < rivals.length; n++) {
    let most = 0;
    for (const later of rivals[n] as Laid[]) {
      later.track.measureCover(track);
      most = Math.max(most, later.stretch.weight * later.track.covering);
    }
    left -= most;
  }
  track.scale = left > weight ? weight / left : Math.sign(weight);
}
