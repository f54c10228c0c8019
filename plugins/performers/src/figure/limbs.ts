import type { Vec3 } from '@sequoia/sdk';
import { BODY, type Side } from '../motion/skeleton';
import { type FINGERS, paired } from './bones';
import { HAND } from './figure-body';
import type { Paint } from './paint';
import { dressed, type Profile } from './profile';
import type { Hold, Sculpture } from './sculpture';
import { column, type Ring, strand } from './shapes';
import type { Costume } from './wardrobe';

/** The bone that curls each finger, how far forward it is, and its length. */
const DIGITS: readonly (readonly [(typeof FINGERS)[number], number, number])[] = [
  ['index', 0.024, 0.072],
  ['middle', 0.008, 0.078],
  ['ring', -0.008, 0.072],
  ['ring', -0.024, 0.06],
];

function addHand(into: Sculpture, side: Side, paint: Paint): void {
  const hand = paired('hand', side);
  const ring = (down: number, z: number, width: number, depth: number, hold: Hold): Ring => ({
    at: [side * BODY.shoulderOut, BODY.wrist - down, z],
    width,
    depth,
    hold,
    paint,
  });
  column(into, 6, [
    ring(-0.012, 0, 0.018, 0.021, hand),
    ring(0.03, 0.002, 0.018, 0.034, hand),
    ring(HAND.knuckle, 0, 0.015, 0.038, hand),
    ring(HAND.knuckle + 0.012, 0, 0, 0, hand),
  ]);
  for (const [finger, z, length] of DIGITS) {
    const base = paired(finger, side);
    const tip = paired(`${finger}Tip`, side);
    column(into, 4, [
      ring(HAND.knuckle - 0.008, z, 0.011, 0.01, [hand, base, 0.4]),
      ring(HAND.joint, z, 0.012, 0.01, [base, tip, 0.5]),
      ring(HAND.knuckle + length - 0.007, z, 0.008, 0.008, tip),
      ring(HAND.knuckle + length, z, 0, 0, tip),
    ]);
  }
  const thumb = paired('thumb', side);
  strand(
    into,
    4,
    [1, 0, 0],
    [
      ring(0.015, 0.012, 0.014, 0.014, hand),
      ring(0.05, 0.044, 0.012, 0.012, thumb),
      ring(0.078, 0.056, 0.009, 0.009, thumb),
      ring(0.086, 0.058, 0, 0, thumb),
    ],
  );
}

export function addArm(into: Sculpture, side: Side, { arms, puffs }: Costume): void {
  const arm = paired('arm', side);
  const forearm = paired('forearm', side);
  const hand = paired('hand', side);
  const x = side * BODY.shoulderOut;
  const profile: Profile = [
    [1.382, 0, 0, 0, arm],
    [1.374, 0.012, 0.014, 0, arm],
    [1.355, 0.03, 0.032, 0, arm],
    [1.31, 0.038, 0.04, 0, arm],
    [1.14, 0.03, 0.032, 0, arm],
    [BODY.elbow, 0.028, 0.028, 0, paired('elbow', side)],
    [1.02, 0.031, 0.031, 0, forearm],
    [0.9, 0.022, 0.023, 0, [forearm, hand, 0.5]],
    [BODY.wrist, 0.017, 0.02, 0, hand],
  ];
  column(into, 8, dressed(profile, arms, x));
  addHand(into, side, (arms.at(-1) ?? arms[0])[1]);
  if (!puffs) return;
  const puff: Profile = [
    [1.394, 0, 0, 0, arm],
    [1.386, 0.026, 0.028, 0, arm],
    [1.36, 0.046, 0.049, 0, arm],
    [1.32, 0.055, 0.059, 0, arm],
    [1.278, 0.051, 0.054, 0, arm],
    [1.252, 0.034, 0.036, 0, arm],
  ];
  column(into, 10, dressed(puff, [[2, puffs]], x));
}

/** Height, half-width, and how far the shoe reaches back and forward of the ankle. */
const LAST = [
  [0.125, 0.032, 0.036, 0.036],
  [0.075, 0.038, 0.048, 0.085],
  [0.05, 0.045, 0.052, 0.14],
  [0.022, 0.047, 0.053, BODY.toe],
  [0, 0.046, 0.05, BODY.toe],
  [0, 0, 0, 0],
] as const;

export function addLeg(into: Sculpture, side: Side, { legs, shoes, soles }: Costume): void {
  const thigh = paired('thigh', side);
  const shin = paired('shin', side);
  const foot = paired('foot', side);
  const x = side * BODY.legOut;
  const profile: Profile = [
    [0.99, 0.04, 0.05, 0, 'hips'],
    [0.92, 0.069, 0.08, -0.003, ['hips', thigh, 0.55]],
    [0.8, 0.068, 0.074, 0, thigh],
    [0.58, 0.048, 0.051, 0, thigh],
    [BODY.knee, 0.042, 0.045, 0, paired('knee', side)],
    [0.44, 0.043, 0.047, -0.003, shin],
    [0.36, 0.046, 0.052, -0.008, shin],
    [0.16, 0.028, 0.031, 0, shin],
    [0.1, 0.028, 0.032, 0, foot],
  ];
  column(into, 8, dressed(profile, legs, x));
  const shoe = LAST.map(([y, width, back, front]): Ring => {
    const at: Vec3 = [x, y, (front - back) / 2];
    return {
      at,
      width,
      depth: (front + back) / 2,
      hold: foot,
      paint: y > 0.03 ? shoes : soles,
      hem: y === 0.022,
    };
  });
  column(into, 10, shoe);
}
