import type { Ticks, World } from '@sequoia/sdk';
import { FIRST_FINGER } from '../humanoid/bones';
import { createPose, type HumanPose } from '../humanoid/human-pose';
import type { PerformerState, PerformerView } from '../model';
import { bodyOf } from '../posing/performer-body';
import { poseAt } from '../posing/pose-at';
import { cameraSights } from './cameras';
import { gazeAt, type Sight } from './gaze';
import type { Goal } from './model';
import { intoOwnSpace } from './own-space';
import { fixedTarget, isHumanoid, performerIn, targetOn } from './targets';

const theirs = createPose();

function sightsOf(goal: Goal, object: PerformerView, world: World, time: Ticks): Sight[] {
  if (goal.goal === 'lookAtCamera') return cameraSights(world, time);
  const other = performerIn(goal, object, world);
  if (other === object && (goal.part ?? 'head') === 'head') return [];
  const state = other && { ...other.stateAt(time) };
  const point = state
    ? targetOn(goal, other, state, poseAt(other, state, world, time, theirs, FIRST_FINGER), world)
    : fixedTarget(goal, world, time);
  return point ? [{ point, eyes: 1, head: 1 }] : [];
}

/** Adds the looks to what `poseAt` gave for the same `state` and `time`. It needs the cameras, so no query may call it. */
export function applyLooks(
  pose: HumanPose,
  object: PerformerView,
  shared: Readonly<PerformerState>,
  world: World,
  time: Ticks,
): void {
  if (shared.looks.length === 0 || !isHumanoid(object)) return;
  // Cameras ask where the performer was at other times, which overwrites what `stateAt` gave.
  const state = { ...shared };
  const total = Math.min(
    1,
    state.looks.reduce((sum, { weight }) => sum + weight, 0),
  );
  // The eyes are ahead of the head as a look fades in, and the last to leave.
  const eager = 2 - total;
  const sights = state.looks.flatMap((goal) =>
    sightsOf(goal, object, world, time).flatMap(({ point, eyes, head }) =>
      intoOwnSpace(state, point)
        ? { point, eyes: eyes * goal.weight * eager, head: head * goal.weight * goal.head }
        : [],
    ),
  );
  // A turn of the chest would take a hand off its target.
  const held = (hand: Goal['limb']): number =>
    state.contacts.reduce(
      (sum, { goal, limb, weight }) => sum + (goal === 'reach' && limb === hand ? weight : 0),
      0,
    );
  gazeAt(pose, bodyOf(object.data, world), sights, 1 - Math.max(held('leftHand'), held('rightHand')));
}
