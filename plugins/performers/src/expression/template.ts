import { secondsInto } from '@sequoia/plugin-audio';
import { type ActiveSection, type EvalTemplate, template } from '@sequoia/sdk';
import { EMOTIONS, type Expression, type ExpressionState } from './model';

/** The shapes that a section decides. One emotion takes the place of the others, or a sad face would still smile. */
export function shapesOf({ faces }: Expression): string[] {
  const names = Object.keys(faces);
  return names.some((name) => EMOTIONS.includes(name)) ? [...new Set([...names, ...EMOTIONS])] : names;
}

function mixFaces(
  below: ExpressionState['faces'],
  sections: readonly ActiveSection<Expression>[],
): ExpressionState['faces'] {
  const mixed = new Map<string, { name: string; weight: number; cover: number }>();
  for (const { data, weight } of sections) {
    for (const name of shapesOf(data)) {
      const shape = mixed.get(name) ?? { name, weight: 0, cover: 0 };
      shape.weight += weight * (data.faces[name] ?? 0);
      shape.cover += weight;
      mixed.set(name, shape);
    }
  }
  for (const { name, weight, cover } of below) {
    const over = mixed.get(name) ?? { weight: 0, cover: 0 };
    const rest = 1 - over.cover;
    mixed.set(name, { name, weight: over.weight + weight * rest, cover: over.cover + cover * rest });
  }
  return [...mixed.values()];
}

export const createExpressionTemplate: () => EvalTemplate<Expression, ExpressionState> = template(
  (state, sections, { world }) => {
    state.faces = mixFaces(state.faces, sections);
    // Blinking is on by default, so only a section that turns it off has a say.
    state.blinks *= sections.reduce((rest, { data, weight }) => rest - (data.blinks ? 0 : weight), 1);
    const singing = sections.flatMap(({ data: { voice, opening }, weight }) => {
      if (voice === null) return [];
      const place = secondsInto(world.song, voice, world.time);
      return { media: voice, seconds: 0, loop: false, ...place, opening: place ? opening : 0, weight };
    });
    if (singing.length === 0) return;
    const rest = singing.reduce((left, { weight }) => left - weight, 1);
    state.voices = [...state.voices.map((one) => ({ ...one, weight: one.weight * rest })), ...singing];
  },
);
