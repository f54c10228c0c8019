import { MathUtils } from 'three';
import { createStand, outOf, type Stand } from '../../posing/stand';
import { speedAt, turningAt } from '../route/demands';
import { standAt, type Trajectory } from '../route/route';
import { FRAME_RATE } from './frame';

const { clamp, lerp, smoothstep } = MathUtils;

/** One foot's time in the air, in seconds. */
export interface Footstep {
  lifts: number;
  lands: number;
  /** The times at which the root is beside the footprint that it leaves, and the one that it makes. */
  from: number;
  to: number;
  /** How fast the root goes meanwhile. */
  speed: number;
}

export interface FootState extends Stand {
  lift: number;
  pitch: number;
  /** How far through its swing it is, from 0 to 1. Undefined on the floor. */
  swing: number | undefined;
}

const here = createStand();

/** 0 for a walk and 1 for a jog. */
export const jogging = (speed: number): number => smoothstep(speed, 1.9, 2.3);

/** From one foot's landing to the other's, in whole frames so that a steady gait loops. */
export function stepSeconds(speed: number, turning: number): number {
  const walk = clamp(0.7 - 0.15 * speed, 0.42, 0.66);
  const seconds = lerp(Math.min(walk, 0.7 - 0.11 * Math.min(2.4, Math.abs(turning))), 0.35, jogging(speed));
  return Math.round(seconds * FRAME_RATE) / FRAME_RATE;
}

/** The share of a step for which both feet are down. Below 0, neither is. */
const bothDown = (speed: number): number => lerp(clamp(0.36 - 0.11 * speed, 0.15, 0.3), -0.3, jogging(speed));

const moving = (trajectory: Trajectory, time: number): boolean =>
  speedAt(trajectory, time) > 0.04 || Math.abs(turningAt(trajectory, time)) > 0.15;

/** Each foot's steps along a trajectory that makes one move. The left goes first. */
export function footstepsOf(trajectory: Trajectory): [Footstep[], Footstep[]] {
  const feet: [Footstep[], Footstep[]] = [[], []];
  let time = 0;
  while (time < trajectory.seconds && !moving(trajectory, time + 0.1)) time += 1 / FRAME_RATE;
  for (let side: 0 | 1 = 0; time < trajectory.seconds; side = side ? 0 : 1) {
    const from = feet[side].at(-1)?.to ?? 0;
    if (from > 0 && !moving(trajectory, from)) break;
    const speed = Math.max(speedAt(trajectory, time), speedAt(trajectory, time + 0.4));
    // The first step and the last are short, and so are quick.
    const edge = time > 0 && !(moving(trajectory, time - 0.2) && moving(trajectory, time + 0.5));
    const quickest = Math.max(speed, speedAt(trajectory, time + 0.7));
    const period = Math.min(edge ? 0.45 : 1, stepSeconds(quickest, turningAt(trajectory, time + 0.3)));
    const lands = time + period;
    // A foot lands less far ahead than it leaves behind, where it is up on its toes.
    const to = lands + lerp(0.42, 0.36, jogging(speed)) * period * (1 + bothDown(speed));
    feet[side].push({ lifts: time + period * bothDown(speed), lands, from, to, speed });
    time = lands;
  }
  return feet;
}

const toeOff = ({ speed }: Footstep): number => clamp(0.2 + 0.58 * speed, 0, 0.95);
const heelStrike = ({ speed }: Footstep): number => -Math.min(0.3, 0.24 * speed) * (1 - 0.7 * jogging(speed));

/** A foot on the stage. `side` is 1 for the left. */
export function footAt(
  trajectory: Trajectory,
  steps: readonly Footstep[],
  side: number,
  time: number,
): FootState {
  const step = steps.find(({ lands }) => lands > time);
  const before = steps.findLast(({ lands }) => lands <= time);
  const foot: FootState = { x: 0, z: 0, yaw: side * 0.1, lift: 0, pitch: 0, swing: undefined };
  let beside = before?.to ?? 0;
  if (step && time > step.lifts) {
    const swing = (time - step.lifts) / (step.lands - step.lifts);
    const jog = jogging(step.speed);
    const arc = Math.sin(Math.PI * swing);
    const kick = Math.sin(Math.PI * swing ** 0.7) ** 2;
    beside = lerp(step.from, step.to, smoothstep(swing, 0.03, 0.96));
    foot.swing = swing;
    foot.lift = 0.03 * Math.sqrt(arc) + (0.02 * Math.min(step.speed, 1.6) + 0.17 * jog) * kick;
    foot.pitch =
      lerp(toeOff(step), heelStrike(step), smoothstep(swing, 0.05 + 0.25 * jog, 0.95)) +
      0.25 * toeOff(step) * kick;
  } else {
    if (before)
      foot.pitch = heelStrike(before) * (1 - smoothstep(time, before.lands - 0.02, before.lands + 0.13));
    if (step) {
      const rising = Math.min(0.36, (step.lifts - (before?.lands ?? 0)) * 0.62);
      foot.pitch += toeOff(step) * Math.max(0, 1 - (step.lifts - time) / rising) ** 2;
    }
  }
  foot.x = side * lerp(0.09, 0.06, Math.min(1, speedAt(trajectory, beside)));
  outOf(standAt(trajectory, beside, here), foot);
  return foot;
}
