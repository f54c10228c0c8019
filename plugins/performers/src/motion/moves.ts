import { ARMS, type Arm, mixArms, phrase } from './arms';
import { foot, hop, pirouette, stand, stepTouch } from './footwork';
import type { Pose } from './pose';
import { bounce, ease, snap, swing, wrap } from './rhythm';
import { add } from './vector';

interface Move {
  title: string;
  color: string;
  /** Continuous in `beat`, and repeats within four bars of 4/4. */
  pose(beat: number): Pose;
}

const { down, hip, chest, offer, wide, low, up, peace, pumpBack, pumpFront, fistLow, fistUp } = ARMS;
const { pointFront, pointSide, pointUp, waveIn, waveOut, clapOpen, clapShut } = ARMS;

/** Puts arms and a face on a fresh piece of footwork. `lean` tips the chest towards the performer's right. */
function perform(pose: Pose, leftArm: Arm, rightArm: Arm, joy: number, lean = 0): Pose {
  pose.leftArm = leftArm;
  pose.rightArm = rightArm;
  pose.joy = joy;
  pose.chest = add(pose.chest, [0, 0, lean]);
  return pose;
}

export const MOVES = {
  sway: {
    title: 'Sway',
    color: '#7f8db0',
    pose: (beat) => {
      const side = swing(beat / 2);
      const arm = (lead: number): Arm => mixArms(down, pumpBack, 0.3 + lead * 0.22);
      return perform(stand(side * 0.75, bounce(beat) * 0.022), arm(side), arm(-side), 0.1);
    },
  },
  groove: {
    title: 'Groove',
    color: '#8f9fd6',
    pose: (beat) =>
      perform(
        stand(snap(beat), bounce(beat) * 0.04, 0.18),
        hip,
        phrase([pumpFront, pumpBack], beat, 0.1),
        0.25,
      ),
  },
  stepTouch: {
    title: 'Step touch',
    color: '#7fb2d9',
    pose: (beat) => {
      const arm = (count: number): Arm => phrase([low, pumpFront, low, pumpBack], count, 0.05);
      return perform(stepTouch(beat), arm(beat + 2), arm(beat), 0.3);
    },
  },
  sing: {
    title: 'Sing',
    color: '#e0c283',
    pose: (beat) =>
      perform(
        stand(swing(beat / 2) * 0.7, bounce(beat) * 0.018),
        phrase([down, offer, wide, hip, hip, chest, offer, low], beat / 2, 0.1),
        phrase([chest, chest, low, offer, pointFront, down, offer, wide], beat / 2, 0.1),
        0.15,
      ),
  },
  clap: {
    title: 'Clap',
    color: '#86c5cf',
    pose: (beat) => {
      const arm = phrase([clapOpen, clapShut], beat, 0.3);
      return perform(stepTouch(beat), arm, arm, 0.6);
    },
  },
  point: {
    title: 'Point',
    color: '#b79be0',
    pose: (beat) => {
      const arm = (count: number): Arm =>
        phrase([pointFront, pointSide, chest, pointUp, hip, hip, hip, hip], count);
      return perform(stand(snap(beat), bounce(beat) * 0.045, 0.21), arm(beat), arm(beat + 4), 0.5);
    },
  },
  wave: {
    title: 'Wave',
    color: '#d69ad0',
    pose: (beat) => {
      const side = swing(beat / 2 - 0.15);
      const arm = (lead: number): Arm => mixArms(waveIn, waveOut, 0.5 + lead * 0.5);
      return perform(
        stand(swing(beat / 2), bounce(beat) * 0.035, 0.2),
        arm(side),
        arm(-side),
        0.8,
        side * -0.08,
      );
    },
  },
  armsUp: {
    title: 'Arms up',
    color: '#e6a57e',
    pose: (beat) => {
      const arm = (count: number): Arm => phrase([fistUp, fistLow], count, 0.2);
      return perform(stand(snap(beat) * 0.8, bounce(beat) * 0.06, 0.22), arm(beat), arm(beat + 1), 0.8);
    },
  },
  rise: {
    title: 'Rise',
    color: '#c9a6e8',
    pose: (beat) => {
      const t = wrap(beat, 8);
      const height = ease(t, 0, 6.5) - ease(t, 7, 8);
      const arm = mixArms(low, up, height);
      const pose = stand(swing(beat) * 0.35, (1 - height) * 0.06 + bounce(beat) * 0.03, 0.2);
      pose.head = add(pose.head, [height * -0.14, 0, 0]);
      return perform(pose, arm, arm, 0.2 + height * 0.6);
    },
  },
  hook: {
    title: 'Chorus dance',
    color: '#f09cc0',
    pose: (beat) =>
      perform(
        stepTouch(beat),
        phrase([pointUp, pointUp, chest, hip, wide, clapShut, up, hip], beat),
        phrase([hip, chest, pointUp, pointUp, wide, clapShut, up, peace], beat),
        0.75,
      ),
  },
  jump: {
    title: 'Jump',
    color: '#f0b56e',
    pose: (beat) => {
      const height = 0.5 + swing(beat - 1.5) * 0.5;
      return perform(hop(beat), mixArms(fistLow, fistUp, height), mixArms(pumpBack, wide, height), 1);
    },
  },
  spin: {
    title: 'Spin',
    color: '#9ad0e8',
    pose: (beat) =>
      perform(
        pirouette(beat),
        phrase([wide, low, low, up], beat, 0),
        phrase([chest, low, low, hip], beat, 0),
        0.6,
      ),
  },
  peace: {
    title: 'Peace sign',
    color: '#e8b4d8',
    pose: (beat) => {
      const pose = perform(stand(1, bounce(beat / 2) * 0.008, 0.17), hip, peace, 0.65);
      pose.wink = -1;
      return pose;
    },
  },
  finale: {
    title: 'Final pose',
    color: '#f2d98a',
    pose: (beat) => {
      const pose = perform(stand(-1, bounce(beat / 4) * 0.008), pointUp, hip, 0.9);
      pose.leftFoot = foot(0.32, 0, 0.45, 0.2);
      return pose;
    },
  },
} satisfies Record<string, Move>;

export type MoveName = keyof typeof MOVES;
