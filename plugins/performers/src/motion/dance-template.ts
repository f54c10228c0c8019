import { beatAt, type EvalTemplate, template, ticks } from '@sequoia/sdk';
import type { DanceStep, PerformerState, WeightedStep } from '../model';

export const createDanceTemplate: () => EvalTemplate<DanceStep, PerformerState> = template(
  (state, sections, { world }) => {
    let total = 0;
    const steps: WeightedStep[] = [];
    for (const { data, weight, section, elapsed } of sections) {
      // Without the offset, so that a step stays on its song's beat however it is trimmed and moved.
      const beat = beatAt(world.song.tempo, ticks(section.start + elapsed - (section.offset ?? 0)));
      // Spelt out because a spread is several times slower, and cameras ask hundreds of times a frame.
      const { move, mirror, delay, across, forward, sings } = data;
      steps.push({ move, mirror, delay, across, forward, sings, weight, beat });
      total += weight;
    }
    const scaled = (list: readonly WeightedStep[], by: number): WeightedStep[] =>
      list.map((step) => ({ ...step, weight: step.weight * by }));
    if (state.motion.length === 0) {
      state.steps = total < 1 - 1e-6 ? [...scaled(state.steps, 1 - total), ...steps] : steps;
    } else if (total > 0) {
      state.motion = [...state.motion, [{ kind: 'dance', weight: total, steps: scaled(steps, 1 / total) }]];
    }
  },
);
