import {
  type BindingType,
  type Choice,
  type CustomBuilder,
  type Id,
  type ObjectView,
  pointAt,
  seconds,
  type TrackType,
  ticks,
  type World,
} from '@sequoia/sdk';
import type { Performer, PerformerState } from '../model';
import { createGoalTemplate, movedBy } from './goal-template';
import { type Goal, goalModel } from './model';

const COLORS: Record<Goal['goal'], string> = {
  lookAtCamera: '#e6c07b',
  look: '#d9b38c',
  reach: '#c9a0dc',
  feetOnFloor: '#9fb4c7',
};

const WORDS: Record<Goal['limb'] | NonNullable<Goal['part']>, string> = {
  head: 'Head',
  chest: 'Chest',
  hips: 'Hips',
  feet: 'Feet',
  leftHand: 'Left hand',
  rightHand: 'Right hand',
  leftFoot: 'Left foot',
  rightFoot: 'Right foot',
};

function targetName({ object, part, point }: Goal, world: World): string {
  if (object === null) return `(${point.map((metres) => Number(metres.toFixed(2))).join(', ')})`;
  const name = world.object(object)?.name ?? world.t('Missing target');
  return part ? `${name} · ${world.t(WORDS[part])}` : name;
}

function labelOf(data: Goal, world: World): string {
  if (data.goal === 'lookAtCamera') return world.t('Look at camera');
  if (data.goal === 'feetOnFloor') return world.t('Feet on floor');
  const target = targetName(data, world);
  return data.goal === 'look' ? world.t('Look at {0}', target) : `${world.t(WORDS[data.limb])} → ${target}`;
}

const isSomewhere = (id: Id, world: World): boolean =>
  world.ask(id, pointAt, 'chest', ticks(0)) !== undefined;

function problemOf(data: Goal, performer: ObjectView<Performer>, world: World): string | undefined {
  const { goal, object, part, limb } = data;
  if (performer.data.file !== null && performer.data.skeleton === 'own')
    return world.t('{0} keeps its own skeleton, and the rig moves only a humanoid', performer.name);
  if (goal === 'lookAtCamera' && !world.program()?.picture.length)
    return world.t('There is no camera to look at');
  const target = object !== null && (goal === 'look' || goal === 'reach') && world.object(object);
  if (!target) return undefined;
  if (!isSomewhere(target.id, world)) return world.t('{0} has no place on the stage', target.name);
  if (!target.binding) return world.t('{0} is not in this song', target.name);
  if (target.id !== performer.id) return undefined;
  if (goal === 'reach') return part === limb ? world.t('A hand can’t reach for itself') : undefined;
  return (part ?? 'head') === 'head' ? world.t('{0} can’t look at their own head', target.name) : undefined;
}

function targetChoices(world: World): Choice[] {
  const placed = world.show.objects.filter(({ id }) => world.object(id)?.binding && isSomewhere(id, world));
  return [
    { value: null, label: world.t('A point on the stage') },
    ...placed.map(({ id, name }) => ({ value: id, label: name, named: true })),
  ];
}

export function registerRig<Live>(
  builder: CustomBuilder,
  performer: BindingType<Performer, PerformerState, Live>,
): TrackType<Goal, PerformerState> {
  return builder.registerTrack('rig', {
    title: 'Rig',
    binding: performer,
    color: COLORS.look,
    section: builder.registerSection('goal', {
      title: 'Rig goal',
      model: goalModel,
      ease: seconds(0.4),
      appearance: ({ data }, _, world) => ({ label: labelOf(data, world), color: COLORS[data.goal] }),
      problem({ data }, object, world) {
        const view = object.as(performer);
        return view && problemOf(data, view, world);
      },
      choices: (field, _, world) => (field === 'object' ? targetChoices(world) : undefined),
    }),
    covers: (over, under) => over.weight === 1 && movedBy(over) === movedBy(under),
    createTemplate: createGoalTemplate,
  });
}
