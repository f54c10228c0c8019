import { type Place, placePoint, pointAt, type Ticks, type World } from '@sequoia/sdk';
import { Quaternion, Vector3 } from 'three';
import { createJoints, solveJoints } from '../humanoid/body';
import { BONE, FIRST_FINGER } from '../humanoid/bones';
import { type HumanPose, of } from '../humanoid/human-pose';
import type { PerformerView } from '../model';
import { bodyOf } from '../posing/performer-body';
import { pointOn } from '../posing/point-on';
import type { Goal } from './model';

const joints = createJoints();
const turn = new Quaternion();
const shift = new Vector3();

const partOf = ({ goal, part }: Goal): NonNullable<Goal['part']> =>
  part ?? (goal === 'look' ? 'head' : 'chest');

export const isHumanoid = ({ data }: PerformerView): boolean => data.file === null || data.skeleton !== 'own';

/** The humanoid that a goal is aimed at, if it is. `asker` is any performer. */
export function performerIn(goal: Goal, asker: PerformerView, world: World): PerformerView | undefined {
  const target = goal.object === null ? undefined : world.object(goal.object);
  const performer = target?.as(asker.bindingType) as PerformerView | undefined;
  return performer?.binding && isHumanoid(performer) ? performer : undefined;
}

/** Where on the stage a goal is, on a performer who stands at `place` in `pose`. */
export function targetOn(
  goal: Goal,
  target: PerformerView,
  place: Place,
  pose: HumanPose,
  world: World,
): Vector3 {
  const body = bodyOf(target.data, world);
  const part = partOf(goal);
  const { positions, rotations } = solveJoints(body, pose, joints, FIRST_FINGER);
  const own =
    part === 'leftHand' || part === 'rightHand' ? of(positions, BONE[part]) : pointOn(body, joints, part);
  const axes = part === 'head' ? BONE.head : part === 'chest' ? BONE.upperChest : BONE.hips;
  shift
    .fromArray(goal.offset)
    .applyQuaternion(of(rotations, axes))
    .applyQuaternion(turn.fromArray(place.rotation));
  return new Vector3(...placePoint(place, own.toArray())).add(shift);
}

/** Where on the stage a goal is that is aimed at a point, or at any object but a humanoid. */
export function fixedTarget(goal: Goal, world: World, time: Ticks): Vector3 | undefined {
  if (goal.object === null) return new Vector3(...goal.point);
  const object = world.object(goal.object);
  if (!object?.binding) return undefined;
  const part = goal.part === 'leftHand' || goal.part === 'rightHand' ? 'hands' : (goal.part ?? 'chest');
  const point = world.ask(object.id, pointAt, part, time);
  if (!point) return undefined;
  const target = new Vector3(...goal.offset);
  const { rotation }: Partial<Place> = target.lengthSq() > 0 ? object.stateAt(time) : {};
  if (rotation?.length === 4) target.applyQuaternion(turn.fromArray(rotation));
  return target.add(shift.fromArray(point));
}
