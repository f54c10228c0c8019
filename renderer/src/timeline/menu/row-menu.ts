import type { Binding, Group, Take, Track } from '@sequoia/sdk';
import { type Composer, outlineOf, unusable } from '@sequoia/sdk/internal';
import type { App } from '../../app';
import { optionLabel, titleOf } from '../../inspector/field-text';
import { fieldIn, fieldsOf, ownedBy } from '../../inspector/schema-fields';
import { t } from '../../language/t';
import { chosenBindings } from '../chosen-bindings';
import type { Row } from '../rows';
import { TRACK_COLORS } from '../track-colors';
import { addMenu, tracksFor } from './add-menu';
import type { Entry, EntryGroup } from './entry';

/** Up and down, where there is somewhere to go. */
function reorder<One>(command: string, args: object, list: readonly One[], one: One): Entry[] {
  const up = { command, args: { ...args, by: -1 }, label: t('Move up') };
  const down = { command, args: { ...args, by: 1 }, label: t('Move down') };
  return [...(list[0] === one ? [] : [up]), ...(list.at(-1) === one ? [] : [down])];
}

function takeGroup(binding: Binding, take: Take): EntryGroup {
  const choosing = take.id === binding.activeTake ? [] : ['take.activate', 'take.useRange'];
  const ids = [...choosing, 'take.rename', 'take.star', 'take.duplicate', 'take.remove'];
  return {
    title: take.name,
    entries: ids.map((command) => ({ command, args: { binding: binding.id, take: take.id } })),
  };
}

function colors(command: string, args: object, now: string | undefined): EntryGroup {
  const entries = [{ label: t('No colour'), color: undefined }, ...TRACK_COLORS].map((one) => ({
    ...one,
    command,
    args: { ...args, color: one.color ?? null },
    checked: one.color === now,
  }));
  return { swatches: true, entries };
}

/** The switches and choices of a track's own model. The inspector has the rest. */
function settings({ registry }: Composer, track: Track): Entry[] {
  const type = registry.tracks.get(track.type);
  return (type && !unusable(track, type) ? ownedBy(type.id, fieldsOf(type.model)) : []).flatMap(
    (field): Entry | [] => {
      const [label, now] = [titleOf(field), fieldIn(track.data, field.name)];
      const set = (value: unknown): Entry => ({
        command: 'track.update',
        args: { track: track.id, data: { [field.name]: value } },
      });
      if (field.kind === 'boolean') return { ...set(!now), label, checked: now === true };
      if (field.kind !== 'choice') return [];
      const entries = field.options.map((one) => ({
        ...set(one),
        label: optionLabel(field, one),
        checked: one === now,
      }));
      return {
        label,
        detail: entries.find(({ checked }) => checked)?.label,
        groups: [{ title: label, entries }],
      };
    },
  );
}

/** A take's tracks are set by its type, so only a binding's own can be moved or removed. */
function trackGroups(world: Composer, binding: Binding, track: Track): EntryGroup[] {
  const args = { track: track.id };
  const { unscaled = false } = track;
  const own = [...reorder('track.move', args, binding.tracks, track), { command: 'track.remove', args }];
  const entries = [
    { command: 'section.add', args, adds: true },
    { command: 'track.rename', args },
    ...(binding.tracks.includes(track) ? own : []),
    ...settings(world, track),
    {
      command: 'track.update',
      args: { ...args, unscaled: !unscaled },
      label: t('Unscaled time'),
      checked: unscaled,
    },
    { command: 'track.inspect', args },
  ];
  return [{ title: t('Track'), entries }, colors('track.update', args, track.color)];
}

/** It moves all the chosen rows, if this is one of them. */
function grouping(app: App, own: Binding): Entry[] {
  const chosen = chosenBindings(app);
  const binding = (chosen.includes(own) ? chosen : [own]).map(({ id }) => id);
  const to = (group: string | null, label: string): Entry => ({
    command: 'group.assign',
    args: { binding, group },
    label,
    checked: group === (own.group ?? null),
  });
  const groups = app.engine.composer.song.groups.map(({ id, name }) => to(id, name));
  return [
    { command: 'group.add', args: { binding }, adds: true },
    ...(groups.length > 0
      ? [{ label: t('Move to a group'), groups: [{ entries: [...groups, to(null, t('No group'))] }] }]
      : []),
  ];
}

function objectGroup(app: App, binding: Binding, name: string | undefined): EntryGroup {
  const world = app.engine.composer;
  const args = { binding: binding.id };
  const { object } = binding;
  const outline = outlineOf(world.song);
  const home = outline.find(({ group }) => group && group.id === binding.group);
  const peers = home?.bindings ?? outline.map(({ bindings }) => bindings[0]);
  const tracks = tracksFor(world, binding);
  return {
    title: name,
    entries: [
      ...(tracks.length > 0 ? [{ label: t('Add a track'), groups: [{ title: name, entries: tracks }] }] : []),
      ...(object ? [{ command: 'object.update', args: { object }, label: t('Rename an object') }] : []),
      ...(object ? [{ command: 'binding.rebind', args, label: t('Give its part to another object') }] : []),
      ...grouping(app, binding),
      ...reorder('binding.move', args, peers, binding),
      { command: 'binding.remove', args, label: object ? undefined : t('Remove from this song') },
      ...(object ? [{ command: 'object.remove', args: { object } }] : []),
    ],
  };
}

function groupMenu({ song }: Composer, group: Group): EntryGroup[] {
  const args = { group: group.id };
  const peers = outlineOf(song).map((branch) => branch.group);
  const entries = [
    { command: 'group.update', args, label: t('Rename a group') },
    ...reorder('group.move', args, peers, group),
    { command: 'group.remove', args },
  ];
  return [{ title: group.name, entries }, colors('group.update', args, group.color)];
}

/** With no row, what can be added. */
export function rowMenu(app: App, row: Row | undefined): EntryGroup[] {
  const world = app.engine.composer;
  const { kind, binding, take, track, object, group } = row ?? {};
  if (!binding) return group ? groupMenu(world, group) : addMenu(app);
  if (kind === 'lane' && take) return [takeGroup(binding, take)];
  return [
    ...(take ? [takeGroup(binding, take)] : []),
    ...(track ? trackGroups(world, binding, track) : []),
    { ...objectGroup(app, binding, object?.name), column: true },
  ];
}
