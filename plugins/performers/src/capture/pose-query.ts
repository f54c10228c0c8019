import { defineQuery, type Query, type Rotation, type Ticks, type Vec3, type World } from '@sequoia/sdk';
import { HUMAN_BONES } from '../humanoid/bones';
import { createPose, of } from '../humanoid/human-pose';
import type { PerformerView } from '../model';
import { poseAt } from '../posing/pose-at';

export interface PlainPose {
  hips: Vec3;
  bones: Record<string, Rotation>;
  face: Record<string, number>;
}

/** A performer's whole pose, as plain data in the terms of a capture frame: for `sequoia eval --ask` and for drivers. */
export const poseQuery: Query<[time: Ticks], PlainPose> = defineQuery('performers.pose');

export function plainPose(object: PerformerView, world: World, time: Ticks): PlainPose {
  const { hips, rotations, face } = poseAt(object, { ...object.stateAt(time) }, world, time, createPose());
  const bones = Object.fromEntries(HUMAN_BONES.map((bone, i) => [bone, of(rotations, i).toArray()]));
  return { hips: hips.toArray(), bones, face: Object.fromEntries(face) };
}
