import {
  type BindingType,
  beatAt,
  definePlugin,
  pointAt,
  restPlace,
  type TrackType,
  template,
  ticks,
} from '@sequoia/sdk';
import { type DanceStep, type Performer, type PerformerState, performerModel, stepModel } from './model';
import { bodyPoint } from './motion/body-point';
import { dancePose } from './motion/dance';
import { MOVES } from './motion/moves';

export type { DanceStep, Performer } from './model';

export interface PerformerHandles {
  performer: BindingType<Performer, PerformerState, undefined>;
  dance: TrackType<DanceStep, PerformerState>;
}

export default definePlugin((builder): PerformerHandles => {
  const performer = builder.registerBinding('performer', {
    title: 'Performer',
    model: performerModel,
    restState: (data): PerformerState => ({ ...restPlace(data), steps: [] }),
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
    createTemplate: template<DanceStep, PerformerState>((state, sections, { world }) => {
      let rest = 1;
      for (const { weight } of sections) rest -= weight;
      const steps =
        rest > 1e-6 ? state.steps.map((below) => ({ ...below, weight: below.weight * rest })) : [];
      for (const { data, weight, section, elapsed } of sections) {
        // Without the offset, so that a step stays on its song's beat however it is trimmed and moved.
        const beat = beatAt(world.song.tempo, ticks(section.start + elapsed - (section.offset ?? 0)));
        // Spelt out because a spread is several times slower, and cameras ask hundreds of times a frame.
        const { move, mirror, delay, across, forward, sings } = data;
        steps.push({ move, mirror, delay, across, forward, sings, weight, beat });
      }
      state.steps = steps;
    }),
  });

  builder.registerQuery(performer, pointAt, (object, world, part, time) => {
    const state = object.stateAt(time);
    return bodyPoint(object.data, state, dancePose(object.data, state, beatAt(world.song.tempo, time)), part);
  });

  return { performer, dance };
});
