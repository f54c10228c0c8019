import type { PathKey, Stance } from '../model';

/** The place of the last key at or before `at`; 0 if there is none. */
export function keyBefore(keys: readonly PathKey[], at: number): number {
  let [low, high] = [0, keys.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    if ((keys[middle] as PathKey).at <= at) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The harmonic mean, and level at a turning point: a curve with such slopes never overshoots a key. */
function slopeBetween(before: number, after: number): number {
  return before * after > 0 ? (2 * before * after) / (before + after) : 0;
}

/**
 * The stance on a smooth curve through `keys`, of which there is at least one. It rests before the first
 * and after the last. A key shapes the curve as far as two keys to either side.
 */
export function stanceAt(keys: readonly PathKey[], at: number): Stance {
  const i = keyBefore(keys, at);
  const [before, from, to, after] = [keys[i - 1], keys[i] as PathKey, keys[i + 1], keys[i + 2]];
  const channel = (name: keyof Stance): number => {
    const start = from[name] ?? 0;
    if (!to || at <= from.at) return start;
    const slope = (a: PathKey, b: PathKey): number => ((b[name] ?? 0) - (a[name] ?? 0)) / (b.at - a.at);
    const [span, straight] = [to.at - from.at, slope(from, to)];
    const leaving = before ? slopeBetween(slope(before, from), straight) : straight;
    const arriving = after ? slopeBetween(straight, slope(to, after)) : straight;
    const t = (at - from.at) / span;
    const bend = t * (1 - t) * ((leaving - straight) * (1 - t) - (arriving - straight) * t);
    return start + span * (straight * t + bend);
  };
  return {
    azimuth: channel('azimuth'),
    elevation: channel('elevation'),
    distance: channel('distance'),
    rise: channel('rise'),
    side: channel('side'),
    depth: channel('depth'),
    lens: channel('lens'),
    ...((from.roll ?? to?.roll) !== undefined && { roll: channel('roll') }),
  };
}
