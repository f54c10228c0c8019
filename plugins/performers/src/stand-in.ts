import { seconds, type Ticks, ticks, type World } from '@sequoia/sdk';
import type { Object3D } from 'three';
import { createFigure } from './figure/figure';
import { FIGURE_BODY } from './figure/figure-body';
import { type Body, createJoints, type Joints, scaledTo, solveJoints } from './humanoid/body';
import { BONE, FIRST_FINGER } from './humanoid/bones';
import { createPose, type HumanPose, of } from './humanoid/human-pose';
import type { PerformerView } from './model';
import { bodyOf } from './posing/performer-body';
import { poseAt } from './posing/pose-at';

/** How far behind the body the figure's hair and skirts are. */
const TRAIL = seconds(0.14);

export interface StandIn {
  readonly root: Object3D;
  readonly body: Body;
  /** `pose` is for the performer's body, and is changed to fit the figure's. Fills in `joints`. */
  strike(pose: HumanPose, joints: Joints, world: World): void;
  dispose(): void;
}

/** The built-in figure, for a performer with no model, or one whose model can't be drawn yet. */
export function createStandIn(object: PerformerView): StandIn {
  const { data } = object;
  const figure = createFigure(data);
  const body = scaledTo(FIGURE_BODY, data.height);
  const [before, jointsBefore] = [createPose(), createJoints()];

  /** A model's proportions are known before its meshes arrive, and its legs are of another length. */
  const refit = (pose: HumanPose, world: World): HumanPose => {
    pose.hips.y *= of(body.rest, BONE.hips).y / of(bodyOf(data, world).rest, BONE.hips).y;
    return pose;
  };
  const jointsAt = (world: World, time: Ticks): Joints => {
    poseAt(object, { ...object.stateAt(time) }, world, time, before, FIRST_FINGER);
    return solveJoints(body, refit(before, world), jointsBefore, BONE.jaw);
  };

  return {
    root: figure.root,
    body,
    dispose: figure.dispose,
    strike(pose, joints, world) {
      solveJoints(body, refit(pose, world), joints);
      figure.strike(pose, joints, () => jointsAt(world, ticks(world.time - TRAIL)));
    },
  };
}
