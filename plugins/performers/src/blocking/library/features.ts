import { createStand, outOf, readStand, type Stand } from '../../posing/stand';
import { FEET, FRAME, FRAME_RATE, LIFT, ROOT, SEAT } from './frame';

/** How many frames ahead the trajectory is compared. */
export const AHEAD = [8, 16, 28] as const;

/**
 * What frames are matched by, all from the root: where it will be and face, where the feet are, and how fast they
 * and the hips move. The trajectory is first, as it rules out the most.
 */
const GROUPS = [
  { size: 6, weight: 3 },
  { size: 6, weight: 1 },
  { size: 6, weight: 1.5 },
  { size: 6, weight: 1.2 },
  { size: 3, weight: 0.7 },
];
const [PLACES, FACINGS, FOOT_PLACES, FOOT_SPEEDS, HIP_SPEED] = [0, 6, 12, 18, 24];
export const FEATURES = 27;
/** Those from here on are speeds. */
export const SPEEDS = FOOT_SPEEDS;

const [step, later] = [createStand(), createStand()];

/** Writes the `n`th of the stands ahead. */
export function describeAhead(into: Float32Array, at: number, n: number, { x, z, yaw }: Stand): void {
  into[at + PLACES + 2 * n] = x;
  into[at + PLACES + 2 * n + 1] = z;
  into[at + FACINGS + 2 * n] = Math.sin(yaw);
  into[at + FACINGS + 2 * n + 1] = Math.cos(yaw);
}

/** Writes where a foot is, from the root. */
export function describeFoot(
  into: Float32Array,
  at: number,
  side: number,
  { x, z }: Stand,
  lift: number,
): void {
  into[at + FOOT_PLACES + 3 * side] = x;
  into[at + FOOT_PLACES + 3 * side + 1] = lift;
  into[at + FOOT_PLACES + 3 * side + 2] = z;
}

/** Every frame's features, unscaled. A clip's last frame is its own `next`, so the clip goes on as it ended. */
export function featuresOf(frames: Float32Array, next: Int32Array): Float32Array {
  const features = new Float32Array(next.length * FEATURES);
  // As cosines and sines, so that adding steps up needs no trigonometry.
  const turns = new Float32Array(next.length * 2);
  for (let frame = 0; frame < next.length; frame++) {
    turns[2 * frame] = Math.cos(frames[frame * FRAME + ROOT + 2] as number);
    turns[2 * frame + 1] = Math.sin(frames[frame * FRAME + ROOT + 2] as number);
  }
  for (let frame = 0; frame < next.length; frame++) {
    const at = frame * FEATURES;
    let x = 0;
    let z = 0;
    let cos = 1;
    let sin = 0;
    for (let n = 0, count = 1, on = frame; n < AHEAD.length; count++, on = next[on] as number) {
      const across = frames[on * FRAME + ROOT] as number;
      const along = frames[on * FRAME + ROOT + 1] as number;
      x += across * cos + along * sin;
      z += along * cos - across * sin;
      const turned = cos * (turns[2 * on] as number) - sin * (turns[2 * on + 1] as number);
      sin = sin * (turns[2 * on] as number) + cos * (turns[2 * on + 1] as number);
      cos = turned;
      if (count === AHEAD[n]) describeAhead(features, at, n++, { x, z, yaw: Math.atan2(sin, cos) });
    }

    const now = frame * FRAME;
    const then = (next[frame] as number) * FRAME;
    readStand(frames, now + ROOT, step);
    const speed = (to: number, xAt: number, yAt: number, zAt: number): void => {
      later.x = frames[then + xAt] as number;
      later.z = frames[then + zAt] as number;
      outOf(step, later);
      features[to] = (later.x - (frames[now + xAt] as number)) * FRAME_RATE;
      features[to + 1] = ((frames[then + yAt] as number) - (frames[now + yAt] as number)) * FRAME_RATE;
      features[to + 2] = (later.z - (frames[now + zAt] as number)) * FRAME_RATE;
    };
    for (let side = 0; side < 2; side++) {
      const foot = FEET[side] as number;
      describeFoot(
        features,
        at,
        side,
        readStand(frames, now + foot, later),
        frames[now + foot + LIFT] as number,
      );
      speed(at + FOOT_SPEEDS + 3 * side, foot, foot + LIFT, foot + 1);
    }
    speed(at + HIP_SPEED, SEAT, SEAT + 1, SEAT + 2);
  }
  return features;
}

/** What to multiply each feature by, so that its group has a spread of 1 and then its weight. */
export function scalesOf(features: Float32Array): Float32Array {
  const count = features.length / FEATURES;
  const scales = new Float32Array(FEATURES);
  let first = 0;
  for (const { size, weight } of GROUPS) {
    let variance = 0;
    for (let feature = first; feature < first + size; feature++) {
      let sum = 0;
      let squares = 0;
      for (let at = feature; at < features.length; at += FEATURES) {
        sum += features[at] as number;
        squares += (features[at] as number) ** 2;
      }
      variance += squares / count - (sum / count) ** 2;
    }
    scales.fill(weight / Math.sqrt(variance), first, first + size);
    first += size;
  }
  return scales;
}
