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
import type { Performer, PerformerState, PerformerView } from '../model';
import { createGoalTemplate, movedBy } from './goal-template';
import { type Goal, goalModel } from './model';
import { isHumanoid } from './targets';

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

function targetName({ object, part, point }: Goal, performer: ObjectView, world: World): string {
  if (object === null) return `(${point.map((metres) => Number(metres.toFixed(2))).join(', ')})`;
  const target = world.object(object);
  const name = target?.name ?? world.t('Missing target');
  return part && target?.type === performer.type ? `${name} · ${world.t(WORDS[part])}` : name;
}

function labelOf(data: Goal, performer: ObjectView, world: World): string {
  if (data.goal === 'lookAtCamera') return world.t('Look at camera');
  if (data.goal === 'feetOnFloor') return world.t('Feet on floor');
  const target = targetName(data, performer, world);
  return data.goal === 'look' ? world.t('Look at {0}', target) : `${world.t(WORDS[data.limb])} → ${target}`;
}

const isSomewhere = (id: Id, world: World): boolean =>
  world.ask(id, pointAt, 'chest', ticks(0)) !== undefined;

function problemOf(data: Goal, performer: PerformerView, world: World): string | undefined {
  const { goal, object, part, limb } = data;
  if (!isHumanoid(performer))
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

/** What has no head or hands still answers for its top and its bottom. */
const partsOfThings = (world: World): Choice[] => [
  { value: null, label: world.t('Middle') },
  { value: 'head', label: world.t('Top') },
  { value: 'feet', label: world.t('Bottom') },
];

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
      appearance: ({ data }, object, world) => ({
        label: labelOf(data, object, world),
        color: COLORS[data.goal],
      }),
      problem({ data }, object, world) {
        const view = object.as(performer);
        return view && problemOf(data, view, world);
      },
      choices(field, _, world, section) {
        if (field === 'object') return targetChoices(world);
        const target = field === 'part' ? world.object(section?.data.object ?? '') : undefined;
        return target && !target.as(performer) ? partsOfThings(world) : undefined;
      },
    }),
    covers: (over, under) => over.weight === 1 && movedBy(over) === movedBy(under),
    createTemplate: createGoalTemplate,
  });
}
