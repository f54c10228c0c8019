import { Vector3 } from 'three';
import type { Body } from '../humanoid/body';
import { BONE } from '../humanoid/bones';
import { of } from '../humanoid/human-pose';

/** Two bones with a hinge between them, and the hand or foot at their end. */
export interface Limb {
  readonly upper: number;
  readonly lower: number;
  readonly end: number;
  /** Which way the lower bone goes as the hinge closes, in the T-pose. */
  readonly flexes: Vector3;
  /** 1 on the performer's left, which is +X, and −1 on their right. */
  readonly side: number;
}

const arm = (side: 'left' | 'right'): Limb => ({
  upper: BONE[`${side}UpperArm`],
  lower: BONE[`${side}LowerArm`],
  end: BONE[`${side}Hand`],
  flexes: new Vector3(0, 0, 1),
  side: side === 'left' ? 1 : -1,
});

const leg = (side: 'left' | 'right'): Limb => ({
  upper: BONE[`${side}UpperLeg`],
  lower: BONE[`${side}LowerLeg`],
  end: BONE[`${side}Foot`],
  flexes: new Vector3(0, 0, -1),
  side: side === 'left' ? 1 : -1,
});

export const LIMBS = {
  leftHand: arm('left'),
  rightHand: arm('right'),
  leftFoot: leg('left'),
  rightFoot: leg('right'),
} as const;

export function lengthOf({ upper, lower, end }: Limb, { rest }: Body): number {
  return of(rest, lower).distanceTo(of(rest, upper)) + of(rest, lower).distanceTo(of(rest, end));
}
