import { definePlugin, pointAt, restPlace, sizeOf, type TrackType } from '@sequoia/sdk';
import type { Clip } from './animation/model';
import { registerAnimation } from './animation/register';
import { modelProblem } from './avatar/problem';
import type { Walk } from './blocking/model';
import { registerBlocking } from './blocking/register';
import { CAPTURED, type CaptureHandles, type PerformerType, registerCapture } from './capture/register';
import { type Expression, NO_EXPRESSION } from './expression/model';
import { registerExpression } from './expression/register';
import { modelChoices, motionChoices } from './files/file-choices';
import { modelFile } from './files/model-file';
import { modelReader } from './files/reader';
import { type DanceStep, type PerformerState, performerModel, stepModel } from './model';
import { createDanceTemplate } from './motion/dance-template';
import { MOVES } from './motion/moves';
import { createMediaHandler } from './placing/media-handler';
import type { BonePose } from './pose/model';
import { registerPose } from './pose/register';
import { performerPoint } from './posing/point-at';
import { performerSize } from './posing/size-of';
import { type Goal, NO_GOALS } from './rig/model';
import { registerRig } from './rig/register';
import { registerSkeletonEdits } from './skeleton/edits';

export type { CaptureFrame, CaptureValue } from './capture/frame';
export { OLD_PRESETS } from './humanoid/old-presets';
export type { DanceStep, Performer } from './model';

export interface PerformerHandles extends CaptureHandles {
  performer: PerformerType;
  dance: TrackType<DanceStep, PerformerState>;
  blocking: TrackType<Walk, PerformerState>;
  animation: TrackType<Clip, PerformerState>;
  pose: TrackType<BonePose, PerformerState>;
  rig: TrackType<Goal, PerformerState>;
  expression: TrackType<Expression, PerformerState>;
}

export default definePlugin((builder): PerformerHandles => {
  const performer = builder.registerBinding('performer', {
    ...CAPTURED,
    title: 'Performer',
    model: performerModel,
    problem: modelProblem,
    choices(field, _, world) {
      if (field === 'walkFiles') return motionChoices(world);
      return field === 'file'
        ? [{ value: null, label: world.t('Built-in figure') }, ...modelChoices(world)]
        : undefined;
    },
    restState: (data): PerformerState => ({
      ...restPlace(data),
      ...NO_EXPRESSION,
      ...NO_GOALS,
      steps: [],
      motion: [],
      stay: null,
    }),
  });

  const step = builder.registerSection('step', {
    title: 'Dance step',
    model: stepModel,
    appearance: ({ data }, _, world) => ({
      label: world.t(MOVES[data.move].title),
      color: MOVES[data.move].color,
    }),
  });

  const dance = builder.registerTrack('dance', {
    title: 'Dance',
    binding: performer,
    section: step,
    color: '#8f9fd6',
    createTemplate: createDanceTemplate,
  });

  const animation = registerAnimation(builder, performer);
  const pose = registerPose(builder, performer);
  const expression = registerExpression(builder, performer);
  const rig = registerRig(builder, performer);

  registerSkeletonEdits(builder, performer);
  builder.registerReader(modelFile, modelReader);
  const blocking = registerBlocking(builder, performer);
  builder.registerMediaHandler(createMediaHandler({ performer, animation, pose, blocking }));

  builder.registerQuery(performer, pointAt, performerPoint);
  builder.registerQuery(performer, sizeOf, performerSize);

  const capture = registerCapture(builder, performer, pose);

  return { blocking, ...capture, performer, dance, animation, pose, expression, rig };
});
