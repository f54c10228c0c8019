import { Quaternion, Vector3 } from 'three';
import type { Calibration } from '../files/calibration';
import type { FileClip } from '../files/model-file';
import { createJoints, solveJoints } from '../humanoid/body';
import { BONE } from '../humanoid/bones';
import { createPose, of } from '../humanoid/human-pose';
import { wrapped } from '../posing/stand';
import type { Motion } from './clip-source';
import { clipStart } from './clip-start';
import { clipLength } from './clip-time';
import { taking } from './footing';
import type { Footing } from './model';
import { legLength, sampleClip, seatOf } from './sample-clip';

const UP = new Vector3(0, 1, 0);
/** Hips swing by up to this many radians in a straight walk. */
const SWING = 0.26;
/** Two steps, in seconds; and the least that they cover, in lengths of the leg. */
const STRIDE = 1;
const SLOWEST_STRIDE = 0.5;
const LEGS = [BONE.leftUpperLeg, BONE.leftLowerLeg, BONE.rightUpperLeg, BONE.rightLowerLeg];
/** The path is the hips' mean over about a stride: this many points to either side, at `PATH_RATE` a second. */
const PATH_REACH = 6;
const PATH_RATE = 12;
const MOST_POINTS = 20_000;

const joints = createJoints();
const scratch = createPose();
const [across, side] = [new Vector3(), new Vector3()];

/** Where the performer is on the clip's own floor. Hips and shoulders swing against each other, so both give the heading. */
function stanceAt({ file, calibration, clip }: Motion, seconds: number, pose = scratch): Footing {
  const { body } = calibration;
  sampleClip(file, calibration, clip, seconds, body, pose);
  const { rotations } = solveJoints(body, pose, joints, BONE.neck);
  across.set(1, 0, 0).applyQuaternion(of(rotations, BONE.hips));
  across.add(side.set(1, 0, 0).applyQuaternion(of(rotations, BONE.upperChest)));
  const { x, z } = seatOf(body, pose).add(pose.hips).divideScalar(legLength(body));
  return { x, z, yaw: Math.atan2(-across.z, across.x) };
}

const turnBetween = (from: number, to: number): number => wrapped(to - from);

/** The stance, but in a straight walk with the heading of the walk, so that it isn't sent off by the swing of one step. */
export function bearingAt(motion: Motion, seconds: number): Footing {
  const stance = stanceAt(motion, seconds);
  const start = Math.max(0, Math.min(seconds, motion.clip.seconds - STRIDE));
  const [from, to] = [stanceAt(motion, start), stanceAt(motion, start + STRIDE)];
  const yaw = Math.atan2(to.x - from.x, to.z - from.z);
  const walks =
    Math.hypot(to.x - from.x, to.z - from.z) > SLOWEST_STRIDE &&
    [stance, from, to].every((one) => Math.abs(turnBetween(one.yaw, yaw)) < SWING);
  return walks ? { ...stance, yaw } : stance;
}

function remembered<Value>(work: (motion: Motion) => Value): (motion: Motion) => Value {
  const known = new WeakMap<Calibration, WeakMap<FileClip, Value>>();
  return (motion) => {
    let value = known.get(motion.calibration)?.get(motion.clip);
    if (value === undefined) {
      value = work(motion);
      known.set(motion.calibration, (known.get(motion.calibration) ?? new WeakMap()).set(motion.clip, value));
    }
    return value;
  };
}

/** How a clip's end differs from its start. */
export interface Lap {
  move: Footing;
  /** What is left after `move`: each bone's first rotation times this is its last. */
  turns: readonly Quaternion[];
  /** In lengths of the leg. */
  rise: number;
}

export const lapOf: (motion: Motion) => Lap = remembered((motion) => {
  const { clip, calibration } = motion;
  const [first, last] = [createPose(), createPose()];
  const [from, to] = [stanceAt(motion, 0, first), stanceAt(motion, clip.seconds, last)];
  const turn = turnBetween(from.yaw, to.yaw);
  const misfit = Math.max(...LEGS.map((bone) => of(first.rotations, bone).angleTo(of(last.rotations, bone))));
  // A walk that was cut in mid-stride ends with its hips swung another way, and must not go round in circles for it.
  const yaw = Math.abs(turn) < Math.min(SWING, misfit) ? 0 : turn;
  const [low = 0, high = 0] = [first, last].map((pose) => seatOf(calibration.body, pose).y + pose.hips.y);
  of(last.rotations, BONE.hips).premultiply(new Quaternion().setFromAxisAngle(UP, -yaw));
  return {
    move: taking(from, { ...to, yaw: from.yaw + yaw }),
    turns: first.rotations.map((rotation, bone) => rotation.invert().multiply(of(last.rotations, bone))),
    rise: (high - low) / legLength(calibration.body),
  };
});

/** It begins and ends where the hips do, so that a loop has no jump. */
const pathOf = remembered((motion): Footing[] => {
  const [start, length] = [clipStart(motion.clip), clipLength(motion.clip)];
  const last = Math.max(1, Math.min(MOST_POINTS, Math.round(length * PATH_RATE)));
  const stances = Array.from({ length: last + 1 }, (_, i) => stanceAt(motion, start + (length * i) / last));
  // Beyond each end the way is carried on as its own reflection in that end.
  const beyond = (i: number, axis: 'x' | 'z'): number => {
    const end = Math.max(0, Math.min(last, i));
    return i === end ? of(stances, i)[axis] : 2 * of(stances, end)[axis] - beyond(2 * end - i, axis);
  };
  const mean = (at: number, axis: 'x' | 'z'): number => {
    let sum = 0;
    for (let i = at - PATH_REACH; i <= at + PATH_REACH; i++) sum += beyond(i, axis);
    return sum / (2 * PATH_REACH + 1);
  };
  return stances.map((_, i) => ({ x: mean(i, 'x'), z: mean(i, 'z'), yaw: 0 }));
});

/** How far the clip has travelled, without the sway of the hips. It has no heading. */
export function pathAt(motion: Motion, seconds: number): Footing {
  const path = pathOf(motion);
  const place = ((seconds - clipStart(motion.clip)) / (clipLength(motion.clip) || 1)) * (path.length - 1);
  const i = Math.max(0, Math.min(path.length - 2, Math.floor(place)));
  const [a, b, share] = [of(path, i), of(path, i + 1), place - i];
  return { x: a.x + (b.x - a.x) * share, z: a.z + (b.z - a.z) * share, yaw: 0 };
}
