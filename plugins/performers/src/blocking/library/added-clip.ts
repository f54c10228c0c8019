import { Quaternion, Vector3 } from 'three';
import { clipStart } from '../../animation/clip-start';
import { legLength, sampleClip } from '../../animation/sample-clip';
import type { Calibration } from '../../files/calibration';
import type { FileClip, ModelFile } from '../../files/model-file';
import { type Body, createJoints, scaledTo, solveJoints } from '../../humanoid/body';
import { BONE } from '../../humanoid/bones';
import { createPose, of } from '../../humanoid/human-pose';
import { createStand, readStand, within, wrapped, writeStand } from '../../posing/stand';
import { smoothed } from '../route/smooth';
import { footOf, rolledAnkle } from './foot-roll';
import { FEET, FRAME, FRAME_RATE, LEG, LIFT, PITCH, PLANTED, ROOT, SEAT, TURNED, TURNS } from './frame';

const ANKLES = [BONE.leftFoot, BONE.rightFoot];
const UP = new Vector3(0, 1, 0);
/** A footprint that is slower than this, in metres a second, and lower than this is planted. */
const [STILL, LOW] = [0.45, 0.06];

const [stand, root] = [createStand(), createStand()];
const vector = new Vector3();
const [rotation, unturn] = [new Quaternion(), new Quaternion()];

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1] ?? 0;

/** By the sideways axis, which still lies level when the toes point down. */
function yawOf(turn: Quaternion, near: number): number {
  const { x, z } = vector.set(1, 0, 0).applyQuaternion(turn);
  return near + wrapped(Math.atan2(-z, x) - near);
}

/** Rows in the file's own space: the root is under the seat, and each foot is at its ankle. */
function sampled(
  file: ModelFile,
  calibration: Calibration,
  clip: FileClip,
  body: Body,
  count: number,
): Float32Array[] {
  const [pose, joints] = [createPose(), createJoints()];
  const { positions, rotations } = joints;
  let yaw = 0;
  return Array.from({ length: count }, (_, i) => {
    const row = new Float32Array(FRAME);
    sampleClip(file, calibration, clip, clipStart(clip) + i / FRAME_RATE, body, pose);
    solveJoints(body, pose, joints, BONE.rightToes);
    yaw = yawOf(of(rotations, BONE.hips), yaw);
    vector.lerpVectors(of(positions, BONE.leftUpperLeg), of(positions, BONE.rightUpperLeg), 0.5);
    row.set([vector.x, vector.z, yaw, vector.x, vector.y, vector.z]);
    for (const [side, bone] of ANKLES.entries()) {
      const { x, y, z } = of(positions, bone);
      const heading = yawOf(of(rotations, bone), yaw);
      vector.set(0, 0, 1).applyQuaternion(of(rotations, bone));
      const pitch = Math.atan2(-vector.y, vector.x * Math.sin(heading) + vector.z * Math.cos(heading));
      row.set([x, z, heading, y, pitch], of(FEET, side));
    }
    for (const [n, bone] of TURNED.entries()) of(pose.rotations, bone).toArray(row, TURNS + 4 * n);
    return row;
  });
}

/** Turns a foot's ankles into footprints, and finds when it is planted. Gives how high it was found to stand. */
function plant(rows: readonly Float32Array[], foot: number, body: Body): number {
  const read = (i: number, column: number): number =>
    (rows[i] ?? (rows.at(i < 0 ? 0 : -1) as Float32Array))[foot + column] as number;
  const speed = (i: number): number =>
    (Math.hypot(read(i + 1, 0) - read(i - 1, 0), read(i + 1, 1) - read(i - 1, 1)) * FRAME_RATE) / 2;
  // A skeleton's feet seldom rest level, but a foot is flat when its ankle is stillest.
  const stillest = [...rows.keys()].sort((a, b) => speed(a) - speed(b)).slice(0, Math.ceil(rows.length / 4));
  const level = median(stillest.map((i) => read(i, PITCH)));
  for (const [i, row] of rows.entries()) {
    const pitch = read(i, PITCH) - level;
    const { y, z } = rolledAnkle(footOf(body), pitch, vector);
    const yaw = read(i, 2);
    row.set(
      [read(i, 0) - z * Math.sin(yaw), read(i, 1) - z * Math.cos(yaw), yaw, read(i, LIFT) - y, pitch],
      foot,
    );
  }
  const floor = median(stillest.map((i) => read(i, LIFT)));
  const down = rows.map((_, i) => speed(i) < STILL && read(i, LIFT) - floor < LOW);
  for (const [i, row] of rows.entries()) {
    const planted = [i - 1, i, i + 1].filter((n) => down[n] ?? down[i]).length >= 2;
    row[foot + PLANTED] = Number(planted);
    row[foot + LIFT] = planted ? 0 : Math.max(0.012, read(i, LIFT) - floor);
  }
  return floor;
}

/** The first `count` frames of a file's clip, as the library has them. */
export function framesOf(
  file: ModelFile,
  calibration: Calibration,
  clip: FileClip,
  count: number,
): Float32Array {
  const body = scaledTo(calibration.body, (calibration.body.height * LEG) / legLength(calibration.body));
  const rows = sampled(file, calibration, clip, body, count);
  const floor = (plant(rows, FEET[0], body) + plant(rows, FEET[1], body)) / 2;
  const roots = smoothed(Float32Array.from(rows.flatMap((row) => [...row.subarray(ROOT, ROOT + 3)])), 3, 12);
  const frames = new Float32Array(count * FRAME);
  for (const [i, row] of rows.entries()) {
    const step = Math.min(i, count - 2) * 3;
    writeStand(row, ROOT, within(readStand(roots, step, root), readStand(roots, step + 3, stand)));
    readStand(roots, i * 3, root);
    for (const foot of FEET) writeStand(row, foot, within(root, readStand(row, foot, stand)));
    const { x, z } = within(root, { x: row[SEAT] as number, z: row[SEAT + 2] as number, yaw: 0 });
    row.set([x, (row[SEAT + 1] as number) - floor, z], SEAT);
    rotation.fromArray(row, TURNS).premultiply(unturn.setFromAxisAngle(UP, -root.yaw)).toArray(row, TURNS);
    for (let at = TURNS; at < FRAME; at += 4)
      if ((row[at + 3] as number) < 0) for (let n = at; n < at + 4; n++) row[n] = -(row[n] as number);
    frames.set(row, i * FRAME);
  }
  return frames;
}

/** Frames on either side of a kick, a squat or a step back that go with it. */
const AROUND = 6;
const SHORTEST = 20;

/** The stretches of some frames that can serve in a walk: those with no kick, squat or step back. */
export function walkingParts(frames: Float32Array): Float32Array[] {
  const count = frames.length / FRAME;
  const fits = new Uint8Array(count + 1).fill(1, 0, count);
  for (let i = 0; i < count; i++) {
    const speed = (frames[i * FRAME + ROOT + 1] as number) * FRAME_RATE;
    // A runner's heels come up high behind.
    const highest = 0.25 + 0.15 * Math.max(0, speed - 1);
    const squats = (frames[i * FRAME + SEAT + 1] as number) < 0.8 * LEG;
    if (squats || speed < -0.2 || FEET.some((foot) => (frames[i * FRAME + foot + LIFT] as number) > highest))
      fits.fill(0, Math.max(0, i - AROUND), i + AROUND);
  }
  const parts: Float32Array[] = [];
  for (let first = fits.indexOf(1); first >= 0; ) {
    const end = fits.indexOf(0, first);
    if (end - first >= SHORTEST) parts.push(frames.subarray(first * FRAME, end * FRAME));
    first = fits.indexOf(1, end);
  }
  return parts;
}
