import type { Binding, Take, Track } from '@sequoia/sdk';
import type { Composer } from '@sequoia/sdk/internal';
import { t } from '../../language/t';
import type { Row } from '../rows';
import type { Entry, EntryGroup } from './entry';
import { addMenu } from './time-menus';

/** Up and down, where there is somewhere to go. */
function reorder<One>(command: string, args: object, list: readonly One[], one: One): Entry[] {
  const up = { command, args: { ...args, by: -1 }, label: t('Move up') };
  const down = { command, args: { ...args, by: 1 }, label: t('Move down') };
  return [...(list[0] === one ? [] : [up]), ...(list.at(-1) === one ? [] : [down])];
}

function takeGroup(binding: Binding, take: Take): EntryGroup {
  const choosing = take.id === binding.activeTake ? [] : ['take.activate', 'take.useRange'];
  const ids = [...choosing, 'take.rename', 'take.star', 'take.duplicate', 'take.delete'];
  return {
    title: take.name,
    entries: ids.map((command) => ({ command, args: { binding: binding.id, take: take.id } })),
  };
}

/** A take's tracks are set by its type, so only a binding's own can be moved or removed. */
function trackGroup(binding: Binding, track: Track): EntryGroup {
  const args = { track: track.id };
  const own = [...reorder('track.move', args, binding.tracks, track), { command: 'track.remove', args }];
  return {
    title: t('Track'),
    entries: [
      { command: 'section.add', args },
      { command: 'track.rename', args },
      ...(binding.tracks.includes(track) ? own : []),
    ],
  };
}

function objectGroup({ song }: Composer, binding: Binding, name: string | undefined): EntryGroup {
  const args = { binding: binding.id };
  const { object } = binding;
  return {
    title: name,
    entries: [
      { command: 'track.add', args },
      ...(object ? [{ command: 'object.update', args: { object }, label: t('Rename an object') }] : []),
      ...reorder('binding.move', args, song.bindings, binding),
      { command: 'binding.remove', args, label: object ? undefined : t('Remove from this song') },
      ...(object ? [{ command: 'object.remove', args: { object } }] : []),
    ],
  };
}

export function rowMenu(world: Composer, { kind, binding, take, track, object }: Row): EntryGroup[] {
  if (!binding || kind === 'summary') return addMenu();
  if (kind === 'lane' && take) return [takeGroup(binding, take)];
  return [
    ...(take ? [takeGroup(binding, take)] : []),
    ...(track ? [trackGroup(binding, track)] : []),
    objectGroup(world, binding, object?.name),
  ];
}
