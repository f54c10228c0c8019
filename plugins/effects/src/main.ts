import {
  type BindingType,
  definePlugin,
  pointAt,
  restPlace,
  type TrackType,
  template,
  toSeconds,
} from '@sequoia/sdk';
import { KINDS } from './kinds';
import { lastsUntil } from './lasts-until';
import { type Effect, type Emitter, type EmitterState, effectModel, emitterModel, levelModel } from './model';

export type { Effect, Emitter } from './model';

export interface EffectHandles {
  emitter: BindingType<Emitter, EmitterState, undefined>;
  particles: TrackType<Effect, EmitterState>;
}

export default definePlugin((builder): EffectHandles => {
  const emitter = builder.registerBinding('emitter', {
    title: 'Particle emitter',
    model: emitterModel,
    stateModel: levelModel,
    restState: (data): EmitterState => ({ ...restPlace(data), level: 1, effects: [] }),
  });

  const effect = builder.registerSection('effect', {
    title: 'Effect',
    model: effectModel,
    appearance: ({ data }, _, world) => ({
      label: world.t(KINDS[data.kind].labels[data.release]),
      color: data.colors[0] ?? KINDS[data.kind].colors[0],
    }),
  });

  const particles: EffectHandles['particles'] = builder.registerTrack('particles', {
    title: 'Particles',
    binding: emitter,
    section: effect,
    color: '#e3a6d0',
    covers: () => false,
    maxEvalCount: 4,
    createTemplate: template<Effect, EmitterState>((state, sections, { object }) => {
      const tracks = object.allSections(particles);
      const playing = sections.map(({ data, section, elapsed, weight }) => ({
        ...data,
        age: toSeconds(elapsed),
        lasts: toSeconds(lastsUntil(section, tracks)),
        weight,
      }));
      state.effects = [...state.effects, ...playing];
    }),
  });

  builder.registerQuery(emitter, pointAt, (object, _world, _part, time) => object.stateAt(time).position);

  return { emitter, particles };
});
