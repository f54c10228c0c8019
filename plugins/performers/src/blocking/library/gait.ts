import { Euler, MathUtils, Quaternion, Vector3 } from 'three';
import { FIGURE_BODY } from '../../figure/figure-body';
import { BONE } from '../../humanoid/bones';
import { of } from '../../humanoid/human-pose';
import { BODY } from '../../motion/skeleton';
import { createStand, within, writeStand } from '../../posing/stand';
import { speedAt, turningAt } from '../route/demands';
import { standAt, type Trajectory } from '../route/route';
import { smoothed } from '../route/smooth';
import { footOf, rolledAnkle } from './foot-roll';
import { type FootState, footAt, footstepsOf, jogging } from './footsteps';
import { FEET, FRAME, FRAME_RATE, LEG, LIFT, PITCH, PLANTED, ROOT, SEAT, TURNED, TURNS } from './frame';

const { clamp, lerp } = MathUtils;

/** From the hip to the ankle, with the knee not quite locked. */
const REACH = 0.995 * (LEG - BODY.ankle);
/** Rather than crouch below this, the body lets a foot fall short. */
const LOWEST = LEG - 0.07;
/** Frames made beyond each end of a clip, so that filters see the same on both sides of a loop's seam. */
const MARGIN = 5;

/** The columns of what the body above follows. They are smoothed, as a body has weight. */
const [HEIGHT, SWAY, STRIDE, SPEED, SURGE, TURNING, SIGNALS] = [0, 1, 2, 3, 4, 5, 6];

const [root, next] = [createStand(), createStand()];
const ankle = new Vector3();
const euler = new Euler();
const rotation = new Quaternion();

/** The highest that the seat can be over a foot, which is given from the root. */
function heightOver(foot: FootState, side: number): number {
  const { y, z } = rolledAnkle(footOf(FIGURE_BODY), foot.pitch, ankle);
  const across = foot.x + z * Math.sin(foot.yaw) - side * BODY.legOut;
  // The pelvis turns with the stride, which lengthens it.
  const along = (foot.z + z * Math.cos(foot.yaw)) * 0.96;
  return y + foot.lift + Math.sqrt(Math.max(0.3, REACH ** 2 - across ** 2 - along ** 2));
}

function carryBody(frame: Float32Array, signals: Float32Array): void {
  const [sway, stride, speed] = [
    signals[SWAY] as number,
    signals[STRIDE] as number,
    signals[SPEED] as number,
  ];
  const turning = signals[TURNING] as number;
  const jog = jogging(speed);
  const turn = (bone: number, x: number, y: number, z: number): void => {
    rotation.setFromEuler(euler.set(x, y, z)).toArray(frame, TURNS + 4 * TURNED.indexOf(bone));
  };
  const lean = 0.025 * speed + 0.05 * jog + clamp(0.035 * (signals[SURGE] as number), -0.06, 0.1);
  const bank = clamp(-0.05 * speed * turning, -0.16, 0.16);
  const twist = -0.2 * stride;
  const tilt = 0.06 * sway * Math.min(1, 0.4 + speed);
  const look = clamp(0.2 * turning, -0.45, 0.45);
  frame[SEAT] = sway * lerp(0.04, 0.018, Math.min(1, speed / 1.4)) - 0.2 * bank;
  frame[SEAT + 1] = signals[HEIGHT] as number;
  turn(BONE.hips, lean * 0.6, twist, tilt + bank);
  turn(BONE.spine, lean * 0.4, -0.9 * twist + 0.15 * look, -0.8 * tilt);
  turn(BONE.chest, 0, -0.8 * twist + 0.15 * look, -0.4 * tilt);
  turn(BONE.upperChest, 0, 0, 0);
  turn(BONE.neck, -0.4 * lean, 0.35 * (twist + look), 0.2 * tilt - 0.3 * bank);
  turn(BONE.head, -0.4 * lean, 0.35 * (twist + look), -0.3 * bank);
  for (const side of [1, -1]) {
    const shoulder = side > 0 ? BONE.leftShoulder : BONE.rightShoulder;
    const forward = -side * stride;
    const elbow = lerp(
      0.22 + 0.1 * speed + 0.5 * Math.max(0, forward + 0.15) ** 2,
      1.45 + 0.3 * forward,
      jog,
    );
    turn(shoulder, 0, -side * 0.08 * forward, -side * 0.04);
    turn(shoulder + 1, 0.07 + 0.2 * jog - lerp(0.58, 0.8, jog) * forward, 0, -side * 1.3);
    turn(shoulder + 2, 0, -side * elbow, 0);
    turn(shoulder + 3, 0, 0, -side * 0.12);
  }
}

/** Frames of a person going along a trajectory: `count` of them, from the one numbered `first`. */
export function gaitAlong(trajectory: Trajectory, first: number, count: number): Float32Array {
  const steps = footstepsOf(trajectory);
  const rows = count + 2 * MARGIN;
  const frames = new Float32Array(rows * FRAME);
  const raw = new Float32Array(rows * SIGNALS);
  for (let row = 0; row < rows; row++) {
    const time = (first + row - MARGIN) / FRAME_RATE;
    standAt(trajectory, time, root);
    writeStand(frames, row * FRAME + ROOT, within(root, standAt(trajectory, time + 1 / FRAME_RATE, next)));
    const speed = speedAt(trajectory, time);
    let [height, sway, stride, flight] = [BODY.ankle + REACH, 0, 0, 0];
    for (let i = 0; i < 2; i++) {
      const side = 1 - 2 * i;
      const foot = footAt(trajectory, of(steps, i), side, time);
      within(root, foot);
      const at = row * FRAME + of(FEET, i);
      writeStand(frames, at, foot);
      frames[at + LIFT] = foot.lift;
      frames[at + PITCH] = foot.pitch;
      frames[at + PLANTED] = Number(foot.swing === undefined);
      const arc = Math.sin(Math.PI * (foot.swing ?? 0));
      height = Math.min(height, heightOver(foot, side) + 0.08 * arc);
      sway -= side * arc;
      stride += side * foot.z;
      flight += arc;
    }
    // A walk vaults over a straight leg, and a jog sinks into a bent one.
    height = lerp(height, LEG - 0.012 - 0.045 * Math.abs(sway) * Math.min(1, flight), jogging(speed));
    height = Math.max(height, LOWEST);
    const surge = (speedAt(trajectory, time + 0.2) - speed) / 0.2;
    raw.set([height, sway, stride, speed, surge, turningAt(trajectory, time + 0.15)], row * SIGNALS);
  }
  const signals = smoothed(raw, SIGNALS, 3);
  for (let row = MARGIN; row < MARGIN + count; row++) {
    // Smoothing must not lift the seat out of the feet's reach.
    const at = row * SIGNALS + HEIGHT;
    signals[at] = Math.min(
      (signals[at] as number) - 0.003 * (signals[at + SPEED] as number),
      (raw[at] as number) + 0.004,
    );
    carryBody(frames.subarray(row * FRAME), signals.subarray(row * SIGNALS));
  }
  return frames.subarray(MARGIN * FRAME, (MARGIN + count) * FRAME);
}
