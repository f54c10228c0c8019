import { ARMS } from './arms';
import type { Foot, Pose } from './pose';
import { arc, bounce, ease, swing, wrap } from './rhythm';

/** How far the toes are in front of a standing body. */
const TOES = 0.13;

export const foot = (x: number, lift = 0, heel = 0, z = TOES): Foot => ({ at: [x, lift, z], heel });

/** Feet planted `width` either side, weight on the left (1) or right (−1) leg, knees bent by `dip` metres. */
export function stand(weight: number, dip: number, width = 0.15): Pose {
  return {
    hips: [weight * 0.06, -0.008 - dip, 0],
    turn: 0,
    pelvis: [dip * 0.8, weight * 0.1, weight * 0.11],
    chest: [dip * 0.5, weight * -0.16, weight * -0.16],
    head: [dip * -0.3 - 0.02, weight * 0.05, weight * 0.11],
    leftArm: ARMS.down,
    rightArm: ARMS.down,
    leftFoot: foot(width, 0, ease(-weight, 0, 1) * 0.25),
    rightFoot: foot(-width, 0, ease(weight, 0, 1) * 0.25),
    joy: 0.2,
    wink: 0,
  };
}

/** Steps out on one beat and closes on the next: to the left, then back to the right. */
export function stepTouch(beat: number): Pose {
  const t = wrap(beat + 1, 4);
  const travel = (out: number, back: number): Foot => {
    const lift = arc(t, out - 0.7, out) + arc(t, back - 0.7, back);
    return foot(0.32 * (ease(t, out - 0.7, out) - ease(t, back - 0.7, back)), lift * 0.055, lift * 0.4);
  };
  const left = travel(1, 4);
  const right = travel(2, 3);
  const side = swing((beat - 0.9) / 2);
  const pose = stand(side * 0.7, 0.012 + bounce(beat) * 0.04);
  pose.hips = [side * 0.16, pose.hips[1], 0];
  pose.leftFoot = foot(left.at[0] - 0.07, left.at[1], left.heel);
  pose.rightFoot = foot(right.at[0] - 0.25, right.at[1], right.heel);
  return pose;
}

/** Lands on every second beat. */
export function hop(beat: number): Pose {
  const t = wrap(beat, 2);
  const air = arc(t, 1, 2);
  const pose = stand(0, arc(t, 0, 1) * 0.13);
  pose.hips = [0, pose.hips[1] + air * 0.22, 0];
  pose.leftFoot = foot(0.15, air * 0.25, air * 0.9, TOES - air * air * 0.16);
  pose.rightFoot = foot(-0.15, air * 0.2, air * 0.8, TOES - air * air * 0.05);
  return pose;
}

/** One turn on the left toe, over the second and third beats of four. */
export function pirouette(beat: number): Pose {
  const t = wrap(beat, 4);
  const rise = ease(t, 0.4, 1) - ease(t, 2.5, 3);
  const turn = 2 * Math.PI * ease(t, 0.7, 2.9);
  const sin = Math.sin(turn);
  const cos = Math.cos(turn);
  const around = (x: number, z: number): [number, number] => [
    0.1 + x * cos + z * sin,
    TOES - x * sin + z * cos,
  ];
  const [hipX, hipZ] = around(-0.1 + rise * 0.06, -TOES + rise * 0.07);
  const [freeX, freeZ] = around(-0.24 + rise * rise * 0.14, rise * rise * -0.2);
  const pose = stand(0, (1 - rise) * (0.02 + bounce(beat) * 0.04));
  pose.hips = [hipX, pose.hips[1] + rise * 0.04, hipZ];
  pose.turn = turn;
  pose.leftFoot = foot(0.1, 0, rise * 0.5);
  pose.rightFoot = foot(freeX, rise * 0.17, rise * 0.9, freeZ);
  return pose;
}
