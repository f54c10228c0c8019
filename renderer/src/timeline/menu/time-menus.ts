import type { Marker, Track } from '@sequoia/sdk';
import { pluginOf } from '@sequoia/sdk/internal';
import type { App } from '../../app';
import { t } from '../../language/t';
import { timeText } from '../drag/drag';
import { locate } from '../selection';
import type { Entry, EntryGroup } from './entry';

/** In each of these menus, `at` is the time that was clicked; without it they act at the playhead. */
const atArgs = (at: number | undefined): object => (at === undefined ? {} : { at: timeText(at) });

/** The plugins' commands that take sections. A switcher's are about shots, so they are offered only on its own tracks. */
function pluginEntries({ commands, engine: { composer: world }, workspace }: App): Entry[] {
  const [first] = workspace.selection.value;
  const owner = pluginOf(locate(world, first)?.track.type ?? '');
  const unfit = [...world.registry.switchers.keys()].map(pluginOf).filter((plugin) => plugin !== owner);
  return commands
    .list()
    .filter(({ plugin, args }) => plugin && !unfit.includes(plugin) && args.properties?.sections)
    .map(({ id }) => ({ command: id }));
}

export function sectionMenu(app: App, at?: number): EntryGroup[] {
  const here: Entry[] = at === undefined ? [] : [{ command: 'edit.split', label: t('Split here'), seek: at }];
  return [
    {
      entries: [
        ...here,
        { command: 'edit.split', label: t('Split at the playhead') },
        { command: 'edit.join' },
        { command: 'edit.dissolve' },
        { command: 'edit.quantise' },
        { command: 'section.update', label: t('Write a note') },
        ...pluginEntries(app),
      ],
    },
    {
      entries: [
        { command: 'edit.copy' },
        { command: 'edit.paste', args: atArgs(at) },
        { command: 'edit.delete' },
        { command: 'edit.delete', args: { hole: 'ripple' }, label: t('Ripple delete') },
      ],
    },
    {
      entries: [
        { command: 'select.track' },
        { command: 'range.selection' },
        { command: 'view.zoomSelection' },
      ],
    },
  ];
}

/** For a place with no section. */
export function laneMenu(track: Track, at: number): EntryGroup[] {
  const paste = { command: 'edit.paste', args: atArgs(at) };
  return [
    { entries: [{ command: 'section.add', args: { track: track.id, ...atArgs(at) }, adds: true }, paste] },
  ];
}

export function rulerMenu(at?: number, marker?: Marker): EntryGroup[] {
  const there = (command: string): Entry => ({ command, seek: at });
  const args = marker ? { marker: marker.id } : {};
  const own = [
    { command: 'marker.update', args },
    { command: 'marker.remove', args },
  ];
  return [
    ...(marker ? [{ title: marker.name, entries: own }] : []),
    {
      entries: [
        { command: 'range.in', args: atArgs(at) },
        { command: 'range.out', args: atArgs(at) },
        { command: 'range.part', args: marker?.end === undefined ? {} : { part: marker.id } },
        { command: 'range.clear' },
      ],
    },
    {
      entries: [
        { command: 'marker.add', args: atArgs(at) },
        there('part.add'),
        there('part.copy'),
        ...(at === undefined ? own : []),
      ],
    },
    { entries: ['edit.insertBars', 'edit.removeBars'].map(there) },
    { entries: ['tempo.set', 'tempo.change', 'tempo.removeChange', 'tempo.downbeat'].map(there) },
  ];
}
