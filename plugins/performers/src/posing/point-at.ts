import { type BodyPart, beatAt, placePoint, type Ticks, type Vec3, type World } from '@sequoia/sdk';
import { Vector3 } from 'three';
import { type Body, createJoints, type Joints, solveJoints } from '../humanoid/body';
import { BONE, type HumanBone } from '../humanoid/bones';
import { createPose, type HumanPose, of } from '../humanoid/human-pose';
import type { PerformerState, PerformerView } from '../model';
import { dancePoint } from '../motion/body-point';
import { dancePose } from '../motion/dance';
import { BODY, FIGURE_HEIGHT } from '../motion/skeleton';
import { bodyOf } from './performer-body';
import { poseAt } from './pose-at';

/** How far the middle of a head is from its joint to its top, and the chest from the waist to the neck. */
const MID_HEAD = (BODY.head - BODY.neck) / (FIGURE_HEIGHT - BODY.neck);
const MID_CHEST = 0.15 / (BODY.neck - BODY.waist);

const joints = createJoints();
const point = new Vector3();
/** Posing one performer may ask where another is, so each question in progress has a pose of its own. */
const spare: HumanPose[] = [];

function pointOn(body: Body, { positions, rotations }: Joints, part: BodyPart): Vector3 {
  const between = (a: HumanBone, b: HumanBone, share: number): Vector3 =>
    point.lerpVectors(of(positions, BONE[a]), of(positions, BONE[b]), share);
  if (part === 'hands') return between('leftHand', 'rightHand', 0.5);
  if (part === 'feet') return between('leftFoot', 'rightFoot', 0.5);
  if (part === 'chest') return between('spine', body.has[BONE.neck] ? 'neck' : 'head', MID_CHEST);
  if (part === 'hips') return of(positions, BONE.hips);
  return point
    .set(0, (body.height - of(body.rest, BONE.head).y) * MID_HEAD, 0)
    .applyQuaternion(of(rotations, BONE.head))
    .add(of(positions, BONE.head));
}

/** Whether it is the figure, and does nothing but dance steps. Those have a shorter way, which cameras need. */
function onlyDances({ data }: PerformerView, { motion }: Readonly<PerformerState>): boolean {
  return data.file === null && motion.length === 0;
}

/** Where a part is on the stage. `hands` is between the wrists, and `feet` between the ankles. */
export function performerPoint(object: PerformerView, world: World, part: BodyPart, time: Ticks): Vec3 {
  const { data } = object;
  const shared = object.stateAt(time);
  if (part !== 'hands' && onlyDances(object, shared))
    return dancePoint(data, shared, dancePose(data, shared, beatAt(world.song.tempo, time)), part);
  const state = { ...shared };
  const body = bodyOf(data, world);
  const pose = poseAt(object, state, world, time, spare.pop() ?? createPose());
  solveJoints(body, pose, joints, BONE.leftThumbMetacarpal);
  spare.push(pose);
  return placePoint(state, pointOn(body, joints, part).toArray());
}
