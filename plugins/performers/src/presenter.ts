import { beatAt, seconds, ticks } from '@sequoia/sdk';
import { applyPlace, type Presenter, type PresenterContext } from '@sequoia/sdk/view';
import { Group } from 'three';
import { createContactShadow } from './figure/contact-shadow';
import { expressionOf } from './figure/expression';
import { createFigure } from './figure/figure';
import type { Performer, PerformerState } from './model';
import { dancePose } from './motion/dance';
import { FIGURE_HEIGHT } from './motion/skeleton';

/** How far behind the body hair and skirts are. */
const TRAIL = seconds(0.14);

export function presentPerformer({ group, object }: PresenterContext<Performer, PerformerState>): Presenter {
  const { data } = object;
  const figure = createFigure(data);
  const shadow = createContactShadow();
  const mark = new Group().add(figure.mesh, shadow.mesh);
  mark.scale.setScalar(data.height / FIGURE_HEIGHT);
  group.add(mark);

  return {
    update({ song, time }) {
      applyPlace(group, object.state);
      if (!group.visible) return;
      const beat = beatAt(song.tempo, time);
      const pose = dancePose(data, object.state, beat);
      const before = ticks(time - TRAIL);
      const earlier = dancePose(data, object.stateAt(before), beatAt(song.tempo, before));
      figure.strike(pose, earlier, expressionOf(pose, object.state, beat, object.data.position[0] * 1.7));
      shadow.follow(pose.hips, pose.leftFoot.at, pose.rightFoot.at);
    },
    dispose: () => figure.mesh.skeleton.dispose(),
  };
}
