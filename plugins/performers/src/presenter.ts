import { seconds, type Ticks, ticks, type World } from '@sequoia/sdk';
import { applyPlace, type Presenter, type PresenterContext } from '@sequoia/sdk/view';
import { addLife } from './expression/life';
import { createContactShadow } from './figure/contact-shadow';
import { createFigure } from './figure/figure';
import { createJoints, type Joints, solveJoints } from './humanoid/body';
import { BONE } from './humanoid/bones';
import { createPose } from './humanoid/human-pose';
import type { Performer, PerformerState } from './model';
import { bodyOf } from './posing/performer-body';
import { poseAt } from './posing/pose-at';
import { applyLooks } from './rig/look';

/** How far behind the body the figure's hair and skirts are. */
const TRAIL = seconds(0.14);

export function presentPerformer({
  group,
  object,
  media,
}: PresenterContext<Performer, PerformerState>): Presenter {
  const { data } = object;
  const figure = createFigure(data);
  const shadow = createContactShadow(data.height);
  group.add(figure.root, shadow.mesh);
  const [pose, before] = [createPose(), createPose()];
  const [joints, jointsBefore] = [createJoints(), createJoints()];

  const jointsAt = (world: World, time: Ticks): Joints => {
    poseAt(object, { ...object.stateAt(time) }, world, time, before);
    return solveJoints(bodyOf(data, world), before, jointsBefore, BONE.jaw);
  };

  return {
    update(world) {
      applyPlace(group, object.state);
      if (!group.visible) return;
      const body = bodyOf(data, world);
      poseAt(object, object.state, world, world.time, pose);
      applyLooks(pose, object, object.state, world, world.time);
      addLife(pose.face, object, world, media);
      solveJoints(body, pose, joints);
      figure.strike(pose, joints, () => jointsAt(world, ticks(world.time - TRAIL)));
      shadow.follow(body, joints);
    },
    dispose: () => figure.dispose(),
  };
}
