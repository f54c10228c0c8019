import { type BindingType, definePlugin, mixer, type TrackType, z } from '@sequoia/sdk';
import { type Look, lookModel } from './look';
import { WALL } from './set/layout';
import type { WallInput } from './wall/input';

const stageModel = z.object({ audience: z.boolean().default(true).meta({ title: 'Audience' }) });

const cueModel = z.object({ name: z.string().default('Look').meta({ title: 'Name' }), ...lookModel.shape });

export type Stage = z.output<typeof stageModel>;
export type NamedLook = z.output<typeof cueModel>;

export interface StageHandles {
  stage: BindingType<Stage, Look, undefined>;
  looks: TrackType<NamedLook, Look>;
  wall: WallInput;
}

export default definePlugin((builder): StageHandles => {
  const stage = builder.registerBinding('stage', {
    title: 'Stage',
    model: stageModel,
    stateModel: lookModel,
    restState: () => lookModel.parse({}),
  });

  const look = builder.registerSection('look', {
    title: 'Look',
    model: cueModel,
    appearance: ({ data }) => ({ label: data.name, color: data.primary }),
  });

  const looks = builder.registerTrack('looks', {
    title: 'Looks',
    binding: stage,
    section: look,
    color: '#c58af0',
    createTemplate: mixer(lookModel.keyof().options),
  });

  return { stage, looks, wall: { aspect: (WALL.halfWidth * 2) / WALL.height, pictures: new WeakMap() } };
});
