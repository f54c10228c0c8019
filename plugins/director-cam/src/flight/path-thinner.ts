import type { Vec3 } from '@sequoia/sdk';
import type { PathKey, Stance } from '../model';
import { backward, positionOf, RADIANS, rollLike, rounded } from '../stance';
import { keyBefore, stanceAt } from './path';

/** How far a thinned path may be from the true one: in place, in direction and roll, and as a share of the lens. */
export interface Tolerance {
  metres: number;
  degrees: number;
  lens: number;
}

const FLOWN: Tolerance = { metres: 0.05, degrees: 0.5, lens: 0.02 };

/** The newest keys were chosen without knowing what came next, so each batch chooses this many again. */
const PROVISIONAL = 3;

const apart = (a: Vec3, b: Vec3): number => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

/** 1 is just within the tolerance. */
export function straying(wanted: Stance, thinned: Stance, { metres, degrees, lens }: Tolerance): number {
  const aside = (2 * Math.asin(Math.min(1, apart(backward(wanted), backward(thinned)) / 2))) / RADIANS;
  const twist = (thinned.roll ?? 0) - (wanted.roll ?? 0) - rollLike(thinned.azimuth - wanted.azimuth, wanted);
  return Math.max(
    apart(positionOf(wanted), positionOf(thinned)) / metres,
    Math.hypot(aside, twist) / degrees,
    Math.abs(thinned.lens / wanted.lens - 1) / lens,
  );
}

/** Thins a flight while it is flown. After every batch, the path through `keys` is within the tolerance. */
export class PathThinner {
  keys: PathKey[];
  private readonly samples: PathKey[];

  /** `opening` has at least one key. */
  constructor(opening: readonly PathKey[]) {
    this.keys = [...opening];
    this.samples = [...opening];
  }

  /** Samples that are no later than one it already has are dropped, as happens while a pass is paused. */
  add(batch: readonly PathKey[]): void {
    const { samples } = this;
    const count = samples.length;
    for (const sample of batch.map(rounded))
      if (sample.at > (samples.at(-1) as PathKey).at) samples.push(sample);
    if (samples.length === count) return;
    const keys = [
      ...this.keys.slice(0, Math.max(1, this.keys.length - PROVISIONAL)),
      samples.at(-1) as PathKey,
    ];
    let changedFrom = keys.at(-3)?.at ?? -Infinity;
    for (;;) {
      const worst = this.worstSample(keys, changedFrom);
      if (!worst) break;
      const before = keyBefore(keys, worst.at);
      keys.splice(before + 1, 0, worst);
      changedFrom = Math.min(changedFrom, keys[before - 1]?.at ?? -Infinity);
    }
    // A key that was chosen early may have been made needless by those chosen after it.
    for (let i = keys.length - 2; i > keyBefore(keys, changedFrom); i--) {
      const without = keys.filter((_, place) => place !== i);
      if (!this.worstSample(without, keys[i - 2]?.at ?? -Infinity)) keys.splice(i, 1);
    }
    this.keys = keys;
  }

  private worstSample(keys: readonly PathKey[], from: number): PathKey | undefined {
    let worst: PathKey | undefined;
    let most = 1;
    for (const sample of this.samples.slice(keyBefore(this.samples, from))) {
      const error = straying(sample, stanceAt(keys, sample.at), FLOWN);
      if (error > most) [worst, most] = [sample, error];
    }
    return worst;
  }
}
