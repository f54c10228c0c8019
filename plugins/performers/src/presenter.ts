import { applyPlace, type Presenter, type PresenterContext } from '@sequoia/sdk/view';
import { createCasting } from './avatar/casting';
import { addLife } from './expression/life';
import { createContactShadow } from './figure/contact-shadow';
import { createJoints, solveJoints } from './humanoid/body';
import { createPose } from './humanoid/human-pose';
import type { Performer, PerformerState } from './model';
import { bodyOf } from './posing/performer-body';
import { poseAt } from './posing/pose-at';
import { applyLooks } from './rig/look';
import { createSprings } from './springs/springs';
import { createStandIn, type StandIn } from './stand-in';

export function presentPerformer(context: PresenterContext<Performer, PerformerState>): Presenter {
  const { group, object, media } = context;
  const { data } = object;
  const casting = createCasting(context);
  // Sculpting the figure takes a while, so a performer whose model is at hand never has one.
  let standIn: StandIn | undefined;
  const swing = createSprings(object);
  const shadow = createContactShadow(data.height);
  group.add(shadow.mesh);
  const [pose, joints] = [createPose(), createJoints()];

  return {
    update(world) {
      const avatar = casting.avatar(world);
      applyPlace(group, object.state);
      if (!group.visible || !object.binding) return;
      poseAt(object, object.state, world, world.time, pose);
      applyLooks(pose, object, object.state, world, world.time);
      addLife(pose.face, object, world, media);
      if (avatar) {
        const body = bodyOf(data, world);
        avatar.strike(pose, solveJoints(body, pose, joints));
        if (swing(world, avatar.nodes, joints)) context.redraw();
        shadow.follow(body, joints);
      } else {
        standIn ??= createStandIn(object);
        if (!standIn.root.parent) group.add(standIn.root);
        standIn.strike(pose, joints, world);
        shadow.follow(standIn.body, joints);
      }
      if (standIn) standIn.root.visible = !avatar;
      // It is the shadow of two feet.
      shadow.mesh.visible = !avatar || data.skeleton === 'humanoid';
    },
    dispose() {
      casting.dispose();
      standIn?.dispose();
    },
  };
}
