import type { Vec3 } from '@sequoia/sdk';
import { ease, wrap } from './rhythm';
import { length, lerp, mix, scale } from './vector';

/** Either arm: X points away from the body, so one shape serves both sides. */
export interface Arm {
  /** The wrist, from the shoulder, in the chest's axes. An arm reaches 0.5 m. */
  hand: Vec3;
  /** Radians that the elbow is swung out from hanging. */
  elbow: number;
  /** Radians that the palm is turned from facing the body, thumb inwards. */
  twist: number;
  /** Radians that the hand is bent back. */
  wrist: number;
  /** How curled the index, the middle and the last two fingers are, 0 to 1. */
  curl: Vec3;
}

const OPEN: Vec3 = [0, 0.03, 0.08];
const SOFT: Vec3 = [0.12, 0.22, 0.32];
const FIST: Vec3 = [1, 1, 1];
const INDEX: Vec3 = [0, 1, 1];
const VEE: Vec3 = [0, 0, 1];

export const ARMS = {
  down: { hand: [0.12, -0.465, 0.06], elbow: 0.4, twist: 0.2, wrist: 0.15, curl: SOFT },
  hip: { hand: [0.015, -0.29, 0.035], elbow: 1.45, twist: 0.2, wrist: 0.7, curl: [0.6, 0.65, 0.7] },
  pumpBack: { hand: [0.11, -0.31, 0.1], elbow: 0.55, twist: 0, wrist: 0, curl: FIST },
  pumpFront: { hand: [0.01, -0.12, 0.26], elbow: 0.45, twist: 0, wrist: -0.2, curl: FIST },
  chest: { hand: [-0.075, -0.13, 0.15], elbow: 0.7, twist: -0.5, wrist: -0.15, curl: SOFT },
  offer: { hand: [0.2, -0.15, 0.37], elbow: 0.3, twist: -1.3, wrist: 0.35, curl: SOFT },
  wide: { hand: [0.43, -0.14, 0.16], elbow: 0.1, twist: -0.6, wrist: 0.25, curl: OPEN },
  low: { hand: [0.32, -0.36, 0.07], elbow: 0.2, twist: -0.9, wrist: 0.45, curl: OPEN },
  clapOpen: { hand: [0.08, -0.08, 0.27], elbow: 0.5, twist: -0.4, wrist: 0.3, curl: OPEN },
  clapShut: { hand: [-0.12, -0.07, 0.26], elbow: 0.35, twist: -0.15, wrist: 0.65, curl: OPEN },
  pointFront: { hand: [0.1, 0.06, 0.475], elbow: 0.6, twist: 0.7, wrist: 0, curl: INDEX },
  pointSide: { hand: [0.4, 0.1, 0.27], elbow: 0.4, twist: 0.7, wrist: 0, curl: INDEX },
  pointUp: { hand: [0.22, 0.43, 0.1], elbow: 0.9, twist: 0.5, wrist: 0, curl: INDEX },
  waveIn: { hand: [0.07, 0.43, 0.13], elbow: 1.2, twist: 0.3, wrist: 0.15, curl: OPEN },
  waveOut: { hand: [0.33, 0.32, 0.12], elbow: 0.6, twist: 0.6, wrist: 0.3, curl: OPEN },
  up: { hand: [0.24, 0.42, 0.09], elbow: 0.9, twist: 0.5, wrist: 0.25, curl: OPEN },
  fistLow: { hand: [0.17, 0.1, 0.17], elbow: 0.5, twist: 0.5, wrist: 0, curl: FIST },
  fistUp: { hand: [0.16, 0.44, 0.13], elbow: 0.9, twist: 0.4, wrist: 0, curl: FIST },
  peace: { hand: [0.07, 0.08, 0.14], elbow: 0.7, twist: 0.9, wrist: 0.15, curl: VEE },
} as const satisfies Record<string, Arm>;

export function mixArms(a: Arm, b: Arm, amount: number): Arm {
  // A straight path from low to high would pass through the shoulder, so the hand swings round it.
  const straight = mix(a.hand, b.hand, amount);
  const reach = lerp(length(a.hand), length(b.hand), amount);
  return {
    hand: scale(straight, lerp(1, reach / length(straight), 0.7)),
    elbow: lerp(a.elbow, b.elbow, amount),
    twist: lerp(a.twist, b.twist, amount),
    wrist: lerp(a.wrist, b.wrist, amount),
    curl: mix(a.curl, b.curl, amount),
  };
}

/** Loops through the shapes, arriving at one on each whole `count` after holding the last for `hold`. */
export function phrase(shapes: readonly Arm[], count: number, hold = 0.25): Arm {
  const at = wrap(count, shapes.length);
  const index = Math.floor(at);
  const from = shapes[index % shapes.length] ?? ARMS.down;
  const to = shapes[(index + 1) % shapes.length] ?? ARMS.down;
  return mixArms(from, to, ease(at - index, hold, 1));
}
