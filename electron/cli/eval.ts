import { defineQuery, EvalType, Refusal, type Ticks } from '@sequoia/sdk';
import { type Composer, parseTime } from '@sequoia/sdk/internal';
import { print, printTable } from './output';

export const EVAL_TYPES = { play: EvalType.Play, scrub: EvalType.Scrub, jump: EvalType.Jump } as const;

export interface EvalOptions {
  at: string;
  from?: string;
  ask?: string;
  type?: keyof typeof EVAL_TYPES;
  json?: boolean;
}

function answersTo(world: Composer, id: string, time: Ticks): Record<string, unknown> {
  const query = defineQuery<[time: Ticks], unknown>(id);
  const answers = world.allObjects().flatMap((object) => {
    const answer = world.ask(object.id, query, time);
    return answer === undefined ? [] : [[object.id, answer]];
  });
  if (answers.length === 0) throw new Refusal(`Nothing answers the query "${id}"`);
  return Object.fromEntries(answers);
}

/** Evaluates `from`, then one step to `at`. With no `from`, that step is the first there is. */
export function printEval(world: Composer, options: EvalOptions): void {
  const to = parseTime(options.at, world.song);
  const from = options.from === undefined ? undefined : parseTime(options.from, world.song);
  if (from !== undefined) world.evaluate(from, from, EvalType.Jump);
  world.evaluate(from ?? to, to, EVAL_TYPES[options.type ?? (from === undefined ? 'jump' : 'play')]);
  const sections = world
    .getEvalSections()
    .map(({ track, section, mode }) => ({ track: track.type, id: section.id, mode }));
  const objects = world.allObjects();
  const answers = options.ask === undefined ? undefined : answersTo(world, options.ask, to);
  if (options.json) {
    const state = Object.fromEntries(objects.map((object) => [object.id, object.state]));
    print(JSON.stringify({ sections, state, answers }, null, 2));
    return;
  }
  printTable([['Track', 'Section', 'Mode'], ...sections.map(({ track, id, mode }) => [track, id, mode])]);
  print('');
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === 'number' ? Number(value.toFixed(3)) : value;
  printTable([
    ['Object', 'State'],
    ...objects.map((object) => [object.name, JSON.stringify(object.state, rounded)]),
  ]);
  if (!answers) return;
  print('');
  printTable([
    ['Object', 'Answer'],
    ...objects.flatMap(({ id, name }) =>
      id in answers ? [[name, JSON.stringify(answers[id], rounded)]] : [],
    ),
  ]);
}
