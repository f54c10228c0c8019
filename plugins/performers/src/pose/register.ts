import { type BindingType, type CustomBuilder, seconds, type TrackType, template } from '@sequoia/sdk';
import { boneTitle, OFFERED_BONES } from '../humanoid/bone-title';
import type { HumanBone } from '../humanoid/bones';
import type { Performer, PerformerState } from '../model';
import { type BonePose, type PoseLayer, poseModel } from './model';

/** A label names this many bones, and counts any more. */
const MOST_NAMED = 3;

export function registerPose(
  builder: CustomBuilder,
  performer: BindingType<Performer, PerformerState>,
): TrackType<BonePose, PerformerState> {
  return builder.registerTrack('pose', {
    title: 'Pose',
    binding: performer,
    color: '#b59ad9',
    section: builder.registerSection('bones', {
      title: 'Pose',
      model: poseModel,
      ease: seconds(0.3),
      appearance({ data }, _, world) {
        const names = (Object.keys(data.bones) as HumanBone[]).map((bone) => boneTitle(bone, world));
        if (names.length === 0) return { label: world.t('No bones yet') };
        const bones = names.length > MOST_NAMED ? world.t('{0} bones', names.length) : names.join(', ');
        return { label: data.mode === 'add' ? `+ ${bones}` : bones };
      },
      problem: (_, object, world) =>
        (object.data as Performer).skeleton === 'own'
          ? world.t('A model that keeps its own skeleton has no humanoid bones to pose')
          : undefined,
      choices: (field, _, world) =>
        field === 'bones'
          ? OFFERED_BONES.map((bone) => ({ value: bone, label: boneTitle(bone, world), named: true }))
          : undefined,
    }),
    covers: (over, under) =>
      over.mode === 'override' && Object.keys(under.bones).every((bone) => bone in over.bones),
    createTemplate: template<BonePose, PerformerState>((state, sections) => {
      const layers = sections.map(
        ({ data: { mode, bones }, weight }): PoseLayer => ({ kind: 'pose', weight, mode, bones }),
      );
      state.motion = [...state.motion, layers];
    }),
  });
}
