import { type Choice, type Id, mediaName, type ObjectView, type Section, type World } from '@sequoia/sdk';
import { calibrate } from '../files/calibrate';
import { motionChoices } from '../files/file-choices';
import { type ModelFile, modelFile } from '../files/model-file';
import type { Performer } from '../model';
import { clipNamed, correctionsOf, fileOf } from './clip-source';
import type { Clip } from './model';

const read = (id: Id | null, world: World): ModelFile | undefined =>
  id === null ? undefined : world.read(id, modelFile);

/** The only clip of a file is seldom well named, so it goes by the file's name. */
export function clipLabel({ data }: Section<Clip>, performer: ObjectView, world: World): string {
  const id = fileOf(data, performer);
  const file = read(id, world);
  const several = file && file.clips.filter(({ seconds }) => seconds > 0).length > 1;
  const name = several ? (data.clip ?? clipNamed(file, null)?.name) : undefined;
  return [
    name ?? mediaName(world.show, id)?.replace(/\.[^.]*$/, '') ?? world.t('No clip'),
    data.speed !== 1 && `×${Number(data.speed.toFixed(2))}`,
    data.reverse && world.t('Reverse'),
    data.mirror && world.t('Mirrored'),
    data.body === 'upper' ? world.t('Upper body') : data.travel === 'inPlace' && world.t('In place'),
    data.strength < 1 && `${Math.round(data.strength * 100)}%`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function clipProblem(
  { data }: Section<Clip>,
  performer: ObjectView,
  world: World,
): string | undefined {
  const { file: model, skeleton } = performer.data as Performer;
  const id = fileOf(data, performer);
  if (id === null) return world.t('Choose a motion in the inspector');
  if (skeleton === 'own' && id !== model)
    return world.t('A model that keeps its own skeleton plays only its own clips');
  const file = read(id, world);
  if (!file) return undefined;
  const name = mediaName(world.show, id) ?? id;
  if (file.clips.length === 0) return world.t('{0} has no clips', name);
  if (!clipNamed(file, data.clip)) return world.t('{0} has no clip named "{1}"', name, data.clip ?? '');
  const calibration = skeleton === 'own' ? undefined : calibrate(file, correctionsOf(id, performer, world));
  return typeof calibration === 'string'
    ? world.t("{0} can't move a humanoid: {1}", name, calibration)
    : undefined;
}

export function clipChoices(
  field: string,
  performer: ObjectView,
  world: World,
  section?: Section<Clip>,
): Choice[] | undefined {
  if (field === 'file') {
    const others = (performer.data as Performer).skeleton === 'own' ? [] : motionChoices(world);
    return [{ value: null, label: world.t('Own model') }, ...others];
  }
  if (field !== 'clip') return undefined;
  const file = read(fileOf(section?.data ?? { file: null }, performer), world);
  const first = file && clipNamed(file, null);
  return [
    { value: null, label: first ? world.t('First: {0}', first.name) : world.t('No clip'), named: true },
    ...(file?.clips ?? []).map(({ name, seconds }) => ({
      value: name,
      label: world.t('{0} ({1} s)', name, seconds.toFixed(1)),
      named: true,
    })),
  ];
}
