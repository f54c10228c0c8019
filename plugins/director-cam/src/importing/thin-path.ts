import { stanceAt } from '../flight/path';
import { straying, type Tolerance } from '../flight/path-thinner';
import type { PathKey } from '../model';

/** Splitting at the worst sample finds corners, but may gain one sample a round. After this many, spans are halved. */
const CHOOSY_ROUNDS = 12;
/** This many samples of a span mostly show that it has to be split. Only one that passes them is gone through. */
const GLANCES = 6;
/** A path that has not settled by then keeps every sample. */
const MOST_ROUNDS = 60;

/**
 * Those of the samples that it takes for the curve through them to pass every sample within the tolerance. Unlike a
 * `PathThinner`, it is given them all at once, and may be given hours of them.
 */
export function thinPath(samples: readonly PathKey[], tolerance: Tolerance): PathKey[] {
  const sample = (i: number): PathKey => samples[i] as PathKey;
  const worstBetween = (
    from: number,
    to: number,
    keys: readonly PathKey[],
    stride: number,
  ): number | undefined => {
    let worst: number | undefined;
    let most = 1;
    for (let i = from + stride; i < to; i += stride) {
      const error = straying(sample(i), stanceAt(keys, sample(i).at), tolerance);
      if (error > most) [worst, most] = [i, error];
    }
    return worst;
  };
  if (samples.every((one) => straying(one, sample(0), tolerance) <= 1)) return samples.slice(0, 1);

  let kept = [0, samples.length - 1];
  let fresh = new Set(kept);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const added = new Set<number>();
    for (let k = 0; k + 1 < kept.length; k++) {
      const shaping = kept.slice(Math.max(0, k - 1), k + 3);
      if (!shaping.some((i) => fresh.has(i))) continue;
      const [from, to] = [kept[k] as number, kept[k + 1] as number];
      const keys = shaping.map(sample);
      const stride = Math.ceil((to - from) / GLANCES);
      const worst =
        worstBetween(from, to, keys, stride) ?? (stride > 1 ? worstBetween(from, to, keys, 1) : undefined);
      if (worst !== undefined) added.add(round < CHOOSY_ROUNDS ? worst : (from + to) >>> 1);
    }
    if (added.size === 0) return kept.map(sample);
    kept = [...kept, ...added].sort((a, b) => a - b);
    fresh = added;
  }
  return [...samples];
}
