import type { Vec3 } from '@sequoia/sdk';
import { Quaternion, Vector3 } from 'three';
import type { Body } from '../humanoid/body';
import { HUMAN_BONES, type HumanBone, PARENTS } from '../humanoid/bones';
import { of } from '../humanoid/human-pose';
import { BODY, FIGURE_HEIGHT, type Side } from '../motion/skeleton';

/** Distances down from the wrist. */
export const HAND = { thumb: 0.025, knuckle: 0.075, joint: 0.11 } as const;

/** How far from the middle a shoulder turns. */
export const COLLAR = 0.02;

export const sideName = (side: Side): 'left' | 'right' => (side > 0 ? 'left' : 'right');

const raised = (side: Side): Quaternion =>
  new Quaternion().setFromAxisAngle(new Vector3(0, 0, 1), (side * Math.PI) / 2);

/** The figure is sculpted and danced with its arms hanging. This turns one up into the T-pose. */
export const RAISE: Readonly<Record<Side, Quaternion>> = { 1: raised(1), [-1]: raised(-1) };

/** It bends only at the waist and the top of the neck, so the joints of its back and neck lie there. */
function places(): Partial<Record<HumanBone, Vec3>> {
  const waist: Vec3 = [0, BODY.waist, 0];
  const nape: Vec3 = [0, BODY.neck, 0];
  const at: Partial<Record<HumanBone, Vec3>> = {
    hips: [0, BODY.hips, 0],
    spine: waist,
    chest: waist,
    upperChest: waist,
    neck: nape,
    head: nape,
  };
  for (const side of [1, -1] as const) {
    const name = sideName(side);
    const onArm = (height: number): Vec3 => [
      side * (BODY.shoulderOut + BODY.shoulder - height),
      BODY.shoulder,
      0,
    ];
    at[`${name}Eye`] = [side * 0.046, BODY.head - 0.027, 0.08];
    at[`${name}UpperLeg`] = [side * BODY.legOut, BODY.leg, 0];
    at[`${name}LowerLeg`] = [side * BODY.legOut, BODY.knee, 0];
    at[`${name}Foot`] = [side * BODY.legOut, BODY.ankle, 0];
    at[`${name}Toes`] = [side * BODY.legOut, 0.02, BODY.toe - 0.04];
    at[`${name}Shoulder`] = [side * COLLAR, BODY.shoulder, 0];
    at[`${name}UpperArm`] = onArm(BODY.shoulder);
    at[`${name}LowerArm`] = onArm(BODY.elbow);
    at[`${name}Hand`] = onArm(BODY.wrist);
    at[`${name}ThumbProximal`] = onArm(BODY.wrist - HAND.thumb);
    for (const finger of ['Index', 'Middle', 'Ring'] as const) {
      at[`${name}${finger}Proximal`] = onArm(BODY.wrist - HAND.knuckle);
      at[`${name}${finger}Intermediate`] = onArm(BODY.wrist - HAND.joint);
    }
  }
  return at;
}

function figureBody(): Body {
  const at = places();
  const rest: Vector3[] = [];
  for (const [i, bone] of HUMAN_BONES.entries()) {
    const place = at[bone];
    rest.push(place ? new Vector3(...place) : of(rest, of(PARENTS, i)));
  }
  return { rest, has: HUMAN_BONES.map((bone) => bone in at), height: FIGURE_HEIGHT };
}

/** The built-in figure's proportions. */
export const FIGURE_BODY: Body = figureBody();
