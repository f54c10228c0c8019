import { lerp } from '../motion/vector';
import type { Hold } from './sculpture';
import type { Ring } from './shapes';
import type { Bands } from './wardrobe';

/** A level slice of the body: half its width and depth, and how far forward its middle is. */
export type Slice = readonly [y: number, width: number, depth: number, forward: number, hold: Hold];

/** From the top down. */
export type Profile = readonly [Slice, ...Slice[]];

export function sliceAt(profile: Profile, y: number): Slice {
  const above = profile.findLast((slice) => slice[0] >= y) ?? profile[0];
  const below = profile.find((slice) => slice[0] < y) ?? above;
  const t = above === below ? 0 : (above[0] - y) / (above[0] - below[0]);
  const between = (i: 1 | 2 | 3): number => lerp(above[i], below[i], t);
  return [y, between(1), between(2), between(3), (t < 0.5 ? above : below)[4]];
}

/** The rings of a part of the body in its clothes, with a hem wherever a band begins. */
export function dressed(profile: Profile, bands: Bands, x: number): Ring[] {
  const hems = bands.slice(1).map(([from]) => from);
  const heights = [...new Set([...profile.map(([y]) => y), ...hems])].sort((a, b) => b - a);
  return heights.map((y) => {
    const [, width, depth, forward, hold] = sliceAt(profile, y);
    const index = bands.findLastIndex(([from]) => from >= y);
    const [, paint, own = 0] = bands[index] ?? bands[0];
    const hem = hems.includes(y);
    const ease = width === 0 ? 0 : Math.max(own, (hem && bands[index - 1]?.[2]) || 0);
    return { at: [x, y, forward], width: width + ease, depth: depth + ease, hold, paint, hem };
  });
}
