import { seconds, type Ticks, ticks, type World } from '@sequoia/sdk';
import { MathUtils, Vector3 } from 'three';
import { createPose, type HumanPose } from '../humanoid/human-pose';
import type { PerformerState, PerformerView } from '../model';
import { bodyOf } from '../posing/performer-body';
import { poseAt } from '../posing/pose-at';
import { gazeAt, type Sight } from './gaze';
import type { Goal } from './model';
import { intoOwnSpace } from './own-space';
import { fixedTarget, isHumanoid, performerIn, targetOn } from './targets';

const { smoothstep } = MathUtils;

/** When, after a cut, the eyes and the head set off for the new camera, and when they arrive. */
const EYES = [0, seconds(0.14)] as const;
const HEAD = [seconds(0.06), seconds(0.55)] as const;
/** How many cuts back a head may still be turning from. */
const MOST_CUTS = 3;

const theirs = createPose();

/** The cameras on program, and those that were until a moment ago, each where it was when it was cut from. */
function cameras(world: World, time: Ticks): Sight[] {
  const sights: Sight[] = [];
  let [ago, eyesLeft, headLeft] = [0, 1, 1];
  for (let cuts = 0; headLeft > 0; cuts++) {
    const { picture = [], age } = world.program(ticks(time - ago)) ?? {};
    const since = age === undefined || cuts === MOST_CUTS ? Infinity : ago + age;
    const [eyes, head] = [eyesLeft * smoothstep(since, ...EYES), headLeft * smoothstep(since, ...HEAD)];
    for (const { camera, weight } of picture)
      sights.push({ point: new Vector3(...camera.position), eyes: eyes * weight, head: head * weight });
    [ago, eyesLeft, headLeft] = [since + 1, eyesLeft - eyes, headLeft - head];
  }
  return sights;
}

function sightsOf(goal: Goal, object: PerformerView, world: World, time: Ticks): Sight[] {
  if (goal.goal === 'lookAtCamera') return cameras(world, time);
  const other = performerIn(goal, object, world);
  if (other === object && (goal.part ?? 'head') === 'head') return [];
  const state = other && { ...other.stateAt(time) };
  const point = state
    ? targetOn(goal, other, state, poseAt(other, state, world, time, theirs), world)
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
