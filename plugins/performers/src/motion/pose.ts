import type { Vec3 } from '@sequoia/sdk';
import { type Arm, mixArms } from './arms';
import { arc, ease } from './rhythm';
import { add, clamp, length, lerp, mix } from './vector';

export interface Foot {
  /** The toe. Y is its height above the floor. */
  at: Vec3;
  /** Radians that the heel is raised, about the toe. */
  heel: number;
}

/** A body 1.7 m tall, facing +Z. `left` is the performer's own, on +X. Angles are pitch, yaw and roll. */
export interface Pose {
  /** From standing upright at the origin. */
  hips: Vec3;
  /** Radians that the whole body is turned about the vertical. */
  turn: number;
  pelvis: Vec3;
  chest: Vec3;
  head: Vec3;
  leftArm: Arm;
  rightArm: Arm;
  leftFoot: Foot;
  rightFoot: Foot;
  /** 0 is a closed smile, 1 an open laugh. */
  joy: number;
  /** Above 0 closes the left eye, below 0 the right. */
  wink: number;
}

const flipPoint = (v: Vec3): Vec3 => [-v[0], v[1], v[2]];
const flipAngles = (v: Vec3): Vec3 => [v[0], -v[1], -v[2]];
const flipFoot = ({ at, heel }: Foot): Foot => ({ at: flipPoint(at), heel });

export function mirrored(pose: Pose): Pose {
  return {
    hips: flipPoint(pose.hips),
    turn: -pose.turn,
    pelvis: flipAngles(pose.pelvis),
    chest: flipAngles(pose.chest),
    head: flipAngles(pose.head),
    leftArm: pose.rightArm,
    rightArm: pose.leftArm,
    leftFoot: flipFoot(pose.rightFoot),
    rightFoot: flipFoot(pose.leftFoot),
    joy: pose.joy,
    wink: -pose.wink,
  };
}

export function moved(pose: Pose, x: number, z: number): Pose {
  const by: Vec3 = [x, 0, z];
  const move = ({ at, heel }: Foot): Foot => ({ at: add(at, by), heel });
  return {
    ...pose,
    hips: add(pose.hips, by),
    leftFoot: move(pose.leftFoot),
    rightFoot: move(pose.rightFoot),
  };
}

/** A foot travels only while it is off the floor, in the first (0) or second (1) half of each stride. */
function stepBetween(a: Foot, b: Foot, amount: number, strides: number, half: 0 | 1): Foot {
  const done = Math.floor(amount * strides);
  const phase = (amount * strides - done) * 2 - half;
  const progress = (done + ease(phase, 0, 1)) / strides;
  const lift = arc(phase, 0, 1) * clamp((length(add(b.at, a.at, -1)) * 0.5) / strides, 0, 0.08);
  const at = mix(a.at, b.at, progress);
  return { at: [at[0], at[1] + lift, at[2]], heel: lerp(a.heel, b.heel, progress) + lift * 3 };
}

/** The body crossfades, while the feet walk from one pose to the other in so many strides. */
export function mixPoses(a: Pose, b: Pose, amount: number, strides: number): Pose {
  const t = ease(amount, 0, 1);
  const turn = Math.atan2(
    lerp(Math.sin(a.turn), Math.sin(b.turn), t),
    lerp(Math.cos(a.turn), Math.cos(b.turn), t),
  );
  return {
    hips: mix(a.hips, b.hips, lerp(amount, t, 1 / strides)),
    turn,
    pelvis: mix(a.pelvis, b.pelvis, t),
    chest: mix(a.chest, b.chest, t),
    head: mix(a.head, b.head, t),
    leftArm: mixArms(a.leftArm, b.leftArm, t),
    rightArm: mixArms(a.rightArm, b.rightArm, t),
    leftFoot: stepBetween(a.leftFoot, b.leftFoot, amount, strides, 0),
    rightFoot: stepBetween(a.rightFoot, b.rightFoot, amount, strides, 1),
    joy: lerp(a.joy, b.joy, t),
    wink: lerp(a.wink, b.wink, t),
  };
}
