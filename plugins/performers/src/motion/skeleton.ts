import type { Vec3 } from '@sequoia/sdk';
import type { Arm } from './arms';
import { directionIn, type Frame, ORIGIN, pointIn, turned } from './frame';
import type { Foot, Pose } from './pose';
import { add, clamp, cross, dot, length, scale, unit } from './vector';

/** Poses and meshes are made for this height, and scaled to the performer's. */
export const FIGURE_HEIGHT = 1.7;

/** Heights of the joints and their distances from the middle, standing with the arms hanging. */
export const BODY = {
  ankle: 0.09,
  knee: 0.51,
  leg: 0.92,
  hips: 0.97,
  waist: 1.1,
  shoulder: 1.34,
  elbow: 1.08,
  wrist: 0.84,
  neck: 1.44,
  head: 1.555,
  legOut: 0.075,
  shoulderOut: 0.145,
  /** From the ankle forward to the tip of the shoe. */
  toe: 0.15,
} as const;

/** 1 is the performer's left, −1 the right. */
export type Side = 1 | -1;

export interface Torso {
  hips: Frame;
  chest: Frame;
  head: Frame;
}

/** Thigh, shin and foot, or upper arm, forearm and hand. Each hangs along its own −Y. */
export type Limb = readonly [Frame, Frame, Frame];

const THIGH = BODY.leg - BODY.knee;
const SHIN = BODY.knee - BODY.ankle;
const UPPER_ARM = BODY.shoulder - BODY.elbow;
const FOREARM = BODY.elbow - BODY.wrist;
const TOE_OUT = 0.14;

export function solveFoot(pose: Pose, side: Side): Frame {
  const { at, heel }: Foot = side > 0 ? pose.leftFoot : pose.rightFoot;
  const frame = turned(ORIGIN, at, heel, pose.turn + side * TOE_OUT, 0);
  frame.at = pointIn(frame, 0, BODY.ankle, -BODY.toe);
  return frame;
}

/** How far the hips must come down for a leg to reach its foot. */
function shortfall(hips: Frame, pose: Pose, side: Side): number {
  const [x, y, z] = add(
    pointIn(hips, side * BODY.legOut, BODY.leg - BODY.hips, 0),
    solveFoot(pose, side).at,
    -1,
  );
  return y - Math.sqrt(Math.max(0.1, (THIGH + SHIN - 0.003) ** 2 - x * x - z * z));
}

export function solveTorso(pose: Pose): Torso {
  const [x, y, z] = pose.hips;
  const hips = turned(
    ORIGIN,
    [x, y + BODY.hips, z],
    pose.pelvis[0],
    pose.pelvis[1] + pose.turn,
    pose.pelvis[2],
  );
  hips.at = [x, hips.at[1] - Math.max(0, shortfall(hips, pose, 1), shortfall(hips, pose, -1)), z];
  const chest = turned(hips, pointIn(hips, 0, BODY.waist - BODY.hips, 0), ...pose.chest);
  const head = turned(chest, pointIn(chest, 0, BODY.neck - BODY.waist, 0), ...pose.head);
  return { hips, chest, head };
}

/** Two bones from `root` towards `target`, with the joint pushed towards `bend`. `facing` is 1 for a knee. */
function reach(
  root: Vec3,
  target: Vec3,
  bend: Vec3,
  upper: number,
  lower: number,
  facing: Side,
): [Frame, Frame, Vec3] {
  const offset = add(target, root, -1);
  const along = unit(offset);
  const span = clamp(length(offset), 0.08, upper + lower - 0.001);
  const out = unit(add(bend, along, -dot(bend, along)));
  const near = (upper * upper - lower * lower + span * span) / (2 * span);
  const joint = add(add(root, along, near), out, Math.sqrt(Math.max(0, upper * upper - near * near)));
  const end = add(root, along, span);
  const x = scale(cross(out, along), facing);
  const bone = (from: Vec3, to: Vec3): Frame => {
    const y = unit(add(from, to, -1));
    return { at: from, x, y, z: cross(x, y) };
  };
  return [bone(root, joint), bone(joint, end), end];
}

export function solveLeg(pose: Pose, { hips }: Torso, side: Side): Limb {
  const foot = solveFoot(pose, side);
  const root = pointIn(hips, side * BODY.legOut, BODY.leg - BODY.hips, 0);
  const forward: Vec3 = [Math.sin(pose.turn + side * 0.05), 0, Math.cos(pose.turn + side * 0.05)];
  const [thigh, shin] = reach(root, foot.at, forward, THIGH, SHIN, 1);
  return [thigh, shin, foot];
}

/** Down and out, carried along with the arm from pointing forward, so that the elbow never flips. */
function elbowDirection({ hand, elbow }: Arm): Vec3 {
  const [x, y, z] = unit(hand);
  const out = Math.sin(elbow);
  const up = -Math.cos(elbow);
  const carried = (out * x + up * y) / (1 + z);
  return [out - carried * x, up - carried * y, -carried * (1 + z)];
}

export function solveArm(pose: Pose, { chest }: Torso, side: Side): Limb {
  const arm = side > 0 ? pose.leftArm : pose.rightArm;
  const shrug = Math.max(0, arm.hand[1]) * 0.05;
  const root = pointIn(chest, side * BODY.shoulderOut, BODY.shoulder - BODY.waist + shrug, 0);
  const target = add(root, directionIn(chest, side * arm.hand[0], arm.hand[1], arm.hand[2]));
  const [x, y, z] = elbowDirection(arm);
  const [upper, lower, wrist] = reach(
    root,
    target,
    directionIn(chest, side * x, y, z),
    UPPER_ARM,
    FOREARM,
    -1,
  );
  return [upper, lower, turned(lower, wrist, 0, -side * arm.twist, side * arm.wrist)];
}
