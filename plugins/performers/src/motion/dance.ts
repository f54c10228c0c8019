import type { DanceStep, Performer, PerformerState } from '../model';
import { MOVES } from './moves';
import { mirrored, mixPoses, moved, type Pose } from './pose';
import { FIGURE_HEIGHT } from './skeleton';

/** The most floor that one stride of a change of formation covers, in metres. */
const STRIDE = 0.6;

const RESTING: DanceStep = { move: 'sway', mirror: false, delay: 0, across: 0, forward: 0, sings: false };

function poseOf(step: DanceStep, beat: number, size: number): Pose {
  const plain = MOVES[step.move].pose(beat - step.delay);
  const pose = step.mirror ? mirrored(plain) : plain;
  return step.across || step.forward ? moved(pose, step.across / size, step.forward / size) : pose;
}

/** The pose about the performer's own mark. Whatever weight the steps leave goes to a gentle sway on `beat`. */
export function dancePose(
  { height }: Pick<Performer, 'height'>,
  { steps }: Pick<PerformerState, 'steps'>,
  beat: number,
): Pose {
  const size = height / FIGURE_HEIGHT;
  let total = 1;
  for (const { weight } of steps) total -= weight;
  let pose = total > 1e-6 ? poseOf(RESTING, beat, size) : undefined;
  let last = RESTING;
  for (const step of steps) {
    if (step.weight <= 0) continue;
    total += step.weight;
    const next = poseOf(step, step.beat, size);
    const strides = Math.ceil(Math.hypot(step.across - last.across, step.forward - last.forward) / STRIDE);
    pose = pose ? mixPoses(pose, next, step.weight / total, Math.max(1, strides)) : next;
    last = step;
  }
  return pose ?? poseOf(RESTING, beat, size);
}
