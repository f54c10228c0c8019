import { type GlbOptions, humanoidGlb, JOINTS, type Joint } from '../files/humanoid.fixture';

const PONYTAIL: Joint[] = [0, 1, 2, 3].map((i) => [
  `Tail${i}`,
  i === 0 ? 'Head' : `Tail${i - 1}`,
  [0, 1.62 - i * 0.12, -0.16],
]);

/** The usual figure, with a ponytail of four bones. */
export const TAILED: Joint[] = [...JOINTS, ...PONYTAIL];

const FINGERS = (['Left', 'Right'] as const).flatMap((side) =>
  [-1, 0, 1].flatMap((finger) =>
    [0, 1].map(
      (joint): Joint => [
        `${side}Finger${finger}_${joint}`,
        joint === 0 ? `${side}Hand` : `${side}Finger${finger}_0`,
        [(side === 'Left' ? 1 : -1) * (0.75 + joint * 0.02), 1.4, finger * 0.02],
      ],
    ),
  ),
);

/** Its elbows are so near its wrists that its arms can't be told by their shape either. */
const ODD: Joint[] = [...TAILED, ...FINGERS].map(([name, parent, at]) => [
  name,
  parent,
  name.endsWith('ForeArm') ? [Math.sign(at[0]) * 0.58, at[1], at[2]] : at,
]);

/** What a joint of `namelessGlb` is called, in an order that tells nothing. */
export const alias = (name: string): string =>
  `n${String((ODD.findIndex(([one]) => one === name) * 37 + 11) % 100).padStart(2, '0')}`;

/** A figure with meaningless names, which is no humanoid until its arms are mapped by hand. */
export function namelessGlb(options: GlbOptions = {}): Uint8Array {
  const joints = ODD.map(([name, parent, at]): Joint => [alias(name), parent && alias(parent), at]);
  return humanoidGlb({ joints, ...options });
}

/** The joints of the required bones of the trunk and the left side, in the overlay's order. */
export const LEFT_SIDE = {
  hips: 'Hips',
  spine: 'Spine',
  head: 'Head',
  leftUpperArm: 'LeftArm',
  leftLowerArm: 'LeftForeArm',
  leftHand: 'LeftHand',
  leftUpperLeg: 'LeftUpLeg',
  leftLowerLeg: 'LeftLeg',
  leftFoot: 'LeftFoot',
};
