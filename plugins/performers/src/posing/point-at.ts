import { type BodyPart, beatAt, placePoint, type Ticks, type Vec3, type World } from '@sequoia/sdk';
import { MARK } from '../animation/footing';
import { LEVELS, ownShapeOf } from '../avatar/own-shape';
import { isLive } from '../capture/monitor';
import { createJoints, solveJoints } from '../humanoid/body';
import { FIRST_FINGER } from '../humanoid/bones';
import { createPose, type HumanPose } from '../humanoid/human-pose';
import type { PerformerState, PerformerView } from '../model';
import { dancePoint } from '../motion/body-point';
import { dancePose } from '../motion/dance';
import { bodyOf } from './performer-body';
import { pointOn } from './point-on';
import { poseAt } from './pose-at';

const joints = createJoints();
/** Posing one performer may ask where another is, so each question in progress has a pose of its own. */
const spare: HumanPose[] = [];

/** Whether it is the figure, and does nothing but dance steps. Those have a shorter way, which cameras need. */
function onlyDances({ data }: PerformerView, { contacts, motion, stay }: Readonly<PerformerState>): boolean {
  const onTheMark = !stay || stay.footing === MARK;
  return data.file === null && motion.length === 0 && contacts.length === 0 && onTheMark;
}

/** Where a part is on the stage. `hands` is between the wrists, and `feet` between the ankles. */
export function performerPoint(object: PerformerView, world: World, part: BodyPart, time: Ticks): Vec3 {
  const { data } = object;
  const shared = object.stateAt(time);
  if (part !== 'hands' && onlyDances(object, shared) && !isLive(object, world))
    return dancePoint(
      data,
      shared,
      dancePose(data, shared, beatAt(world.song.tempo, Math.max(0, time))),
      part,
    );
  const own = ownShapeOf(data, world);
  if (own) return placePoint(shared, [0, own.size.y * LEVELS[part], 0]);
  const state = { ...shared };
  const body = bodyOf(data, world);
  const pose = poseAt(object, state, world, time, spare.pop() ?? createPose(), FIRST_FINGER);
  solveJoints(body, pose, joints, FIRST_FINGER);
  spare.push(pose);
  return placePoint(state, pointOn(body, joints, part).toArray());
}
