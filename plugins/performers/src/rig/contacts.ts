import type { Ticks, World } from '@sequoia/sdk';
import type { Vector3 } from 'three';
import { FIRST_FINGER } from '../humanoid/bones';
import { createPose, type HumanPose } from '../humanoid/human-pose';
import type { PerformerState, PerformerView } from '../model';
import { bodyOf } from '../posing/performer-body';
import { standOnFloor } from './feet';
import { LIMBS } from './limbs';
import type { Goal } from './model';
import { intoOwnSpace } from './own-space';
import { type Reach, reachFor } from './reach';
import { fixedTarget, isHumanoid, performerIn, targetOn } from './targets';

/** A performer, with their state at the time in question. */
interface Subject {
  object: PerformerView;
  state: Readonly<PerformerState>;
}

/** Gives a pose with everything but the rig. */
type Mover = (
  object: PerformerView,
  state: Readonly<PerformerState>,
  world: World,
  time: Ticks,
  into: HumanPose,
  count: number,
) => HumanPose;

/** Metres on the stage by which a limb at full stretch may fall short, so as not to snap straight. */
const SLACK = 0.003;

/** Those whose targets are being found. Another plugin's object may well be wherever their hand is. */
const finding = new Set<PerformerView>();
const spare: HumanPose[] = [];

const slackOf = ({ scale }: Readonly<PerformerState>): number => SLACK / Math.max(1, ...scale.map(Math.abs));

function stand(pose: HumanPose, { object, state }: Subject, world: World): void {
  let [weight, floor] = [0, 0];
  for (const goal of state.contacts) {
    if (goal.goal !== 'feetOnFloor') continue;
    weight += goal.weight;
    floor += goal.floor * goal.weight;
  }
  const height = floor / weight / state.scale[1];
  if (Number.isFinite(height)) standOnFloor(pose, bodyOf(object.data, world), height, weight, slackOf(state));
}

function reach(
  pose: HumanPose,
  { object, state }: Subject,
  world: World,
  find: (goal: Goal) => Vector3 | undefined,
): void {
  const reaches: Reach[] = [];
  let leans = true;
  for (const goal of state.contacts) {
    const target = goal.goal === 'reach' ? find(goal) : undefined;
    if (!target || !intoOwnSpace(state, target)) continue;
    reaches.push({ limb: LIMBS[goal.limb], target, weight: goal.weight });
    // What is on their own body would lean with them.
    if (goal.object === object.id) leans = false;
  }
  reachFor(pose, bodyOf(object.data, world), reaches, slackOf(state), leans);
}

/** Puts feet on the floor, and hands and feet on their targets. `move` is how any other performer is posed. */
export function applyContacts(
  pose: HumanPose,
  subject: Subject,
  world: World,
  time: Ticks,
  move: Mover,
): void {
  const { object } = subject;
  if (finding.has(object) || !isHumanoid(object)) return;

  /** A target on a performer is where it would be if they reached for no performer, so no question leads in a circle. */
  const onPerformer = (goal: Goal, other: Subject): Vector3 => {
    const theirs = move(other.object, other.state, world, time, spare.pop() ?? createPose(), FIRST_FINGER);
    stand(theirs, other, world);
    reach(theirs, other, world, (own) =>
      performerIn(own, object, world) ? undefined : fixedTarget(own, world, time),
    );
    spare.push(theirs);
    return targetOn(goal, other.object, other.state, theirs, world);
  };

  const find = (goal: Goal): Vector3 | undefined => {
    const partner = performerIn(goal, object, world);
    if (!partner) return fixedTarget(goal, world, time);
    if (partner === object && goal.part === goal.limb) return undefined;
    const other = partner === object ? subject : { object: partner, state: { ...partner.stateAt(time) } };
    const target = onPerformer(goal, other);
    // Two hands that reach for each other meet between where each was going.
    for (const back of other.state.contacts)
      if (
        back.goal === 'reach' &&
        back.object === object.id &&
        back.limb === goal.part &&
        back.part === goal.limb
      )
        target.lerp(onPerformer(back, subject), back.weight / 2);
    return target;
  };

  finding.add(object);
  try {
    stand(pose, subject, world);
    reach(pose, subject, world, find);
  } finally {
    finding.delete(object);
  }
}
