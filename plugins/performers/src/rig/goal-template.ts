import { type EvalTemplate, template } from '@sequoia/sdk';
import type { Goal, RigState } from './model';

/** Goals that move the same thing take one another's place, and others don't. */
export function movedBy({ goal, limb }: Goal): string {
  return goal === 'reach' ? limb : goal === 'feetOnFloor' ? 'feet' : 'head';
}

function layOver(below: readonly Goal[], goals: readonly Goal[]): readonly Goal[] {
  if (goals.length === 0) return below;
  const left = below.map((under) => {
    const rivals = goals.filter((over) => movedBy(over) === movedBy(under));
    return { ...under, weight: under.weight * rivals.reduce((rest, { weight }) => rest - weight, 1) };
  });
  return [...left, ...goals].filter(({ weight }) => weight > 1e-9);
}

export const createGoalTemplate: () => EvalTemplate<Goal, RigState> = template((state, sections) => {
  const looks: Goal[] = [];
  const contacts: Goal[] = [];
  for (const { data, weight } of sections)
    (movedBy(data) === 'head' ? looks : contacts).push(
      weight === 1 ? data : { ...data, weight: data.weight * weight },
    );
  state.looks = layOver(state.looks, looks);
  state.contacts = layOver(state.contacts, contacts);
});
