import type { Binding, BindingType, TrackType } from '@sequoia/sdk';
import { addableTypes, type Composer, pluginOf, trackTypesFor } from '@sequoia/sdk/internal';
import type { App } from '../../app';
import { fieldsOf } from '../../inspector/schema-fields';
import { t, translate } from '../../language/t';
import { PALETTE } from '../draw/palette';
import type { Entry, EntryGroup } from './entry';

const adding = (command: string, args: object, label: string): Entry => ({
  command,
  args,
  label,
  adds: true,
});
const byLabel = (a: Entry, b: Entry): number => (a.label ?? '').localeCompare(b.label ?? '');
const named = ({ title, color = PALETTE.section }: TrackType): { label: string; color: string } => ({
  label: translate(title),
  color,
});

/** The tracks that fit one object. */
export function tracksFor(world: Composer, binding: Binding): Entry[] {
  return trackTypesFor(world, binding).map((type) => ({
    ...adding('track.add', { binding: binding.id, type: type.id }, ''),
    ...named(type),
  }));
}

/** It asks which object only if there is a choice. */
function trackEntry(world: Composer, type: TrackType): Entry {
  const owner = type.binding;
  const on = (binding: string | null | undefined, label = ''): Entry =>
    adding('track.add', { type: type.id, binding }, label);
  if (owner?.objectless) return { ...on(null), ...named(type) };
  const bound = world.song.bindings.filter((binding) => trackTypesFor(world, binding).includes(type));
  const places = bound.map(({ id, object }) => on(id, world.object(object ?? id)?.name));
  const shown = {
    ...named(type),
    detail: owner && owner.title !== type.title ? translate(owner.title) : undefined,
  };
  if (owner && places.length < 2) {
    const ambiguous = world.show.objects.filter((object) => object.type === owner.id).length > 1;
    return { ...(places[0] ?? on(ambiguous ? null : undefined)), ...shown };
  }
  const entries = [...places, ...(owner ? [on(null, t('A new object'))] : [])];
  return { ...shown, groups: [{ title: t('{0} on', shown.label), entries }] };
}

/** Every kind of object and track that the plugins have. */
export function addMenu({ engine: { composer: world }, replica }: App): EntryGroup[] {
  const [stage, devices, others] = [t('New on the stage'), t('New device'), t('New in the show')];
  const kindOf = ({ id, model }: BindingType): string => {
    if (replica.plugins.value.find((plugin) => plugin.id === pluginOf(id))?.running?.device) return devices;
    return fieldsOf(model).some(({ name, kind }) => name === 'position' && kind === 'vector')
      ? stage
      : others;
  };
  const types = [...world.registry.bindings.values()].filter(({ objectless }) => !objectless);
  const objects = [stage, others, devices].map((title) => ({
    title,
    entries: types
      .filter((type) => kindOf(type) === title)
      .map((type) => adding('object.add', { type: type.id }, translate(type.title)))
      .sort(byLabel),
  }));
  const absent = world.show.objects.filter(
    ({ id }) => !world.song.bindings.some(({ object }) => object === id),
  );
  const bring = { entries: absent.map(({ id, name }) => adding('binding.add', { object: id }, name)) };
  return [
    ...objects,
    {
      entries: [
        ...(absent.length > 0 ? [{ label: t('From another song'), groups: [bring] }] : []),
        { command: 'group.chosen' },
        { command: 'section.add', adds: true },
      ],
    },
    {
      title: t('New track'),
      entries: addableTypes(world)
        .map((type) => trackEntry(world, type))
        .sort(byLabel),
      column: true,
    },
  ];
}
