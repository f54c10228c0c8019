import { Euler, MathUtils, Quaternion, Vector3 } from 'three';
import { type Body, createJoints, solveJoints } from '../humanoid/body';
import { BONE, FIRST_FINGER, PARENTS } from '../humanoid/bones';
import { type HumanPose, of } from '../humanoid/human-pose';
import { LIMBS, type Limb, lengthOf } from './limbs';
import { solveLimb } from './two-bone';

const { clamp, degToRad, smoothstep } = MathUtils;

/** `target` is in the performer's space. The weights of one limb's reaches sum to at most 1. */
export interface Reach {
  limb: Limb;
  target: Vector3;
  weight: number;
}

const MOST_LEAN = degToRad(20);
const MOST_SHRUG = degToRad(20);
/** The share of an arm's length beyond which the body helps, so that the elbow needn't lock. */
const COMFORT = 0.97;

const NONE = new Quaternion();
const joints = createJoints();
const [from, to, axis, moved] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
const [help, lean, above] = [new Quaternion(), new Quaternion(), new Quaternion()];
const euler = new Euler();
const mixed = [new Quaternion(), new Quaternion(), new Quaternion()];
const [restingShoulder, mixedShoulder, foot] = [new Quaternion(), new Quaternion(), new Quaternion()];

const isArm = (limb: Limb): boolean => limb === LIMBS.leftHand || limb === LIMBS.rightHand;
const solve = (body: Body, pose: HumanPose): unknown => solveJoints(body, pose, joints, FIRST_FINGER);

/**
 * A limb swings to its target from a pose in the middle of its range, and not from wherever the animation has it.
 * So the elbow hangs down and out, the knee is forward, and neither flips short of a target behind the back.
 */
function makeReady(pose: HumanPose, { limb, target }: Reach): void {
  const [upper, lower] = [of(pose.rotations, limb.upper), of(pose.rotations, limb.lower)];
  if (isArm(limb)) {
    const eighth = (limb.side * Math.PI) / 4;
    to.subVectors(target, of(joints.positions, limb.upper)).normalize();
    const low = -to.dot(from.set(0, 1, 0).applyQuaternion(of(joints.rotations, BONE.upperChest)));
    // For a low target the elbow goes out, as with a hand on the hip, or it would be tucked behind the back.
    upper.setFromEuler(euler.set(degToRad(-55) * (1 - smoothstep(low, 0.45, 1)), -eighth, 0, 'YXZ'));
    upper.multiply(help.setFromEuler(euler.set(0, eighth, 0)));
    lower.setFromEuler(euler.set(0, -2 * eighth, 0));
  } else {
    upper.setFromEuler(euler.set(degToRad(-55), limb.side * degToRad(8), 0, 'YXZ'));
    lower.setFromEuler(euler.set(degToRad(80), 0, 0));
  }
}

/** The least turn about a joint that brings an arm within reach. Nobody strains for what is far beyond it. */
function helpFrom(pivot: number, { limb, target }: Reach, length: number, most: number): Quaternion {
  const root = of(joints.positions, limb.upper);
  const short = root.distanceTo(target) - length * COMFORT;
  const near = from.subVectors(root, of(joints.positions, pivot)).length();
  const far = to.subVectors(target, of(joints.positions, pivot)).length();
  if (short <= 0 || axis.crossVectors(from, to).lengthSq() < 1e-14) return help.identity();
  const apart = from.angleTo(to);
  const enough = Math.acos(clamp((near ** 2 + far ** 2 - (length * COMFORT) ** 2) / (2 * near * far), -1, 1));
  // Straight away from the shoulder, any way round would do as well as another.
  const limit = most * (1 - smoothstep(apart, degToRad(150), Math.PI));
  const hope = 1 - smoothstep(short, length * 0.5, length * 1.5);
  return help.setFromAxisAngle(axis.normalize(), clamp(apart - enough, 0, limit) * hope);
}

/** Turns a bone by a rotation that is in the performer's space. */
function turnBone(pose: HumanPose, bone: number, by: Quaternion): void {
  above.copy(of(joints.rotations, of(PARENTS, bone))).invert();
  of(pose.rotations, bone).copy(of(joints.rotations, bone)).premultiply(by).premultiply(above);
}

function leanTowards(pose: HumanPose, body: Body, reaches: readonly Reach[]): void {
  solve(body, pose);
  lean.identity();
  for (const reach of reaches) {
    helpFrom(BONE.spine, reach, lengthOf(reach.limb, body), MOST_LEAN);
    lean.premultiply(help.slerp(NONE, 1 - reach.weight));
  }
  const waist = of(joints.positions, BONE.spine);
  // One hand's lean must not pull the other off what it holds.
  let share = Math.min(1, MOST_LEAN / lean.angleTo(NONE));
  for (const { limb, target, weight } of reaches) {
    const root = of(joints.positions, limb.upper);
    const before = root.distanceTo(target);
    const lost = moved.subVectors(root, waist).applyQuaternion(lean).add(waist).distanceTo(target) - before;
    const length = lengthOf(limb, body);
    const spare = Math.max(0, length * COMFORT - before) + length * 0.005;
    if (lost > spare) share = Math.min(share, 1 - weight * (1 - spare / lost));
  }
  turnBone(pose, BONE.spine, lean.slerp(NONE, 1 - share));
}

/** Each reach is solved in full and the joints are blended, so that a hand goes from one to another in an arc. */
function placeLimb(pose: HumanPose, body: Body, limb: Limb, reaches: readonly Reach[], slack: number): void {
  const parent = of(PARENTS, limb.upper);
  const shoulder = of(pose.rotations, parent);
  mixedShoulder.copy(restingShoulder.copy(shoulder));
  for (let i = 0; i < 3; i++) of(mixed, i).copy(of(pose.rotations, limb.upper + i));
  let total = Math.max(
    0,
    reaches.reduce((rest, { weight }) => rest - weight, 1),
  );
  solve(body, pose);
  foot.copy(of(joints.rotations, limb.end));
  for (const reach of reaches) {
    shoulder.copy(restingShoulder);
    if (reach !== reaches[0]) solve(body, pose);
    if (isArm(limb) && body.has[parent])
      turnBone(pose, parent, helpFrom(parent, reach, lengthOf(limb, body), MOST_SHRUG));
    makeReady(pose, reach);
    solve(body, pose);
    of(joints.rotations, limb.end).copy(foot);
    solveLimb(pose, joints, limb, reach.target, slack);
    if (isArm(limb)) of(pose.rotations, limb.end).identity();
    total += reach.weight;
    for (let i = 0; i < 3; i++) of(mixed, i).slerp(of(pose.rotations, limb.upper + i), reach.weight / total);
    mixedShoulder.slerp(shoulder, reach.weight / total);
  }
  shoulder.copy(mixedShoulder);
  for (let i = 0; i < 3; i++) of(pose.rotations, limb.upper + i).copy(of(mixed, i));
}

/** Brings wrists and ankles to their targets. With `leans`, the back helps an arm that falls short. */
export function reachFor(
  pose: HumanPose,
  body: Body,
  reaches: readonly Reach[],
  slack: number,
  leans: boolean,
): void {
  const arms = reaches.filter(({ limb }) => isArm(limb));
  if (leans && arms.length > 0) leanTowards(pose, body, arms);
  for (const limb of Object.values(LIMBS)) {
    const own = reaches.filter((reach) => reach.limb === limb);
    if (own.length > 0) placeLimb(pose, body, limb, own, slack);
  }
}
