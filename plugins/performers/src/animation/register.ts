import { type BindingType, type CustomBuilder, seconds, type TrackType } from '@sequoia/sdk';
import type { Performer, PerformerState } from '../model';
import { createClipTemplate } from './clip-template';
import { clipChoices, clipLabel, clipProblem } from './describe-clip';
import { type Clip, clipModel } from './model';

export function registerAnimation(
  builder: CustomBuilder,
  performer: BindingType<Performer, PerformerState>,
): TrackType<Clip, PerformerState> {
  return builder.registerTrack('animation', {
    title: 'Animation',
    binding: performer,
    color: '#7fb2d9',
    section: builder.registerSection('clip', {
      title: 'Animation clip',
      model: clipModel,
      ease: seconds(0.2),
      appearance: (section, object, world) => ({ label: clipLabel(section, object, world) }),
      problem: clipProblem,
      choices: clipChoices,
    }),
    covers: (over, under) => over.strength === 1 && (over.body === 'whole' || under.body === 'upper'),
    createTemplate: createClipTemplate,
  });
}
