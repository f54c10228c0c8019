import { MathUtils, Quaternion, Vector3 } from 'three';
import { type Body, createJoints, solveJoints } from '../humanoid/body';
import { FIRST_FINGER } from '../humanoid/bones';
import { type HumanPose, of } from '../humanoid/human-pose';
import { LIMBS, type Limb, lengthOf } from './limbs';
import { soleDepth } from './sole';
import { solveLimb } from './two-bone';

const { degToRad, smoothstep } = MathUtils;

/**
 * In lengths of the leg: a foot is on the floor up to the first height, and left alone from the second. The higher
 * foot has a narrow band, since a step clears the floor by little, and would drag.
 */
const STANDING = [0.04, 0.14] as const;
const STEPPING = [0.005, 0.025] as const;
/** A planted foot is laid flat up to the first tilt. From the second it is on its heel or its toes, and meant to be. */
const FLAT = [degToRad(8), degToRad(25)] as const;

const UP = new Vector3(0, 1, 0);
const NONE = new Quaternion();
const joints = createJoints();
const up = new Vector3();
const level = new Quaternion();
const FEET = [LIMBS.leftFoot, LIMBS.rightFoot].map((leg) => ({
  leg,
  ankle: new Vector3(),
  rotation: new Quaternion(),
  height: 0,
}));

const clearOf = (height: number, [low, high]: readonly [number, number], length: number): number =>
  smoothstep(height, low * length, high * length);

/** How far the hips must come down for a leg to reach without locking, unless it is locked already. */
function dropFor(leg: Limb, ankle: Vector3, easy: number): number {
  const hip = of(joints.positions, leg.upper);
  const length = Math.max(easy, hip.distanceTo(of(joints.positions, leg.end)));
  const across = (hip.x - ankle.x) ** 2 + (hip.z - ankle.z) ** 2;
  return hip.y - ankle.y - Math.sqrt(Math.max(0, length ** 2 - across));
}

/**
 * Stands a pose on a floor at a height in the performer's space. A foot counts as planted by its height alone, so
 * nothing depends on what came before.
 */
export function standOnFloor(
  pose: HumanPose,
  body: Body,
  floor: number,
  weight: number,
  slack: number,
): void {
  const { positions, rotations } = solveJoints(body, pose, joints, FIRST_FINGER);
  const length = lengthOf(LIMBS.leftFoot, body);
  let [lowest, highest] = [Infinity, -Infinity];
  for (const foot of FEET) {
    foot.ankle.copy(of(positions, foot.leg.end));
    foot.rotation.copy(of(rotations, foot.leg.end));
    foot.height = foot.ankle.y - soleDepth(body, foot.leg, foot.rotation);
    lowest = Math.min(lowest, foot.height);
    highest = Math.max(highest, foot.height);
  }
  // The whole body moves by what both feet are out, and the knees see to the rest.
  const rise = Math.max(0, -highest) - Math.max(0, lowest) * (1 - clearOf(lowest, STANDING, length));
  let drop = 0;
  for (const { leg, ankle, rotation, height } of FEET) {
    const tilt = up.copy(UP).applyQuaternion(rotation).angleTo(UP);
    const planted = (1 - clearOf(height + rise, STEPPING, length)) * (1 - smoothstep(tilt, ...FLAT));
    rotation.premultiply(level.setFromUnitVectors(up, UP).slerp(NONE, 1 - planted * weight));
    of(pose.rotations, leg.end + 1).slerp(NONE, weight * (1 - clearOf(height + rise, STANDING, length)));
    const sole = height + (Math.max(0, height + rise) * (1 - planted) - height) * weight;
    ankle.y = sole + soleDepth(body, leg, rotation);
    drop = Math.max(drop, dropFor(leg, ankle, lengthOf(leg, body) - slack * Math.E) + rise * weight);
    ankle.y += floor * weight;
  }
  // No further than a foot was moved: legs that are flung wide would otherwise sit the body down.
  pose.hips.y += (rise + floor) * weight - Math.min(drop, length * STANDING[0] * weight);
  solveJoints(body, pose, joints, FIRST_FINGER);
  for (const { leg, ankle, rotation } of FEET) {
    of(rotations, leg.end).copy(rotation);
    solveLimb(pose, joints, leg, ankle, slack);
  }
}
