import type { Plugins } from '../host/plugins/plugins';
import { print, printTable } from './output';

export function printPlugins({ list, registry }: Plugins, json: boolean | undefined): void {
  const rows = list.map(({ id, status }) => {
    const own = (table: ReadonlyMap<string, unknown>): string[] =>
      status === 'ok' ? [...table.keys()].filter((type) => type.startsWith(`${id}.`)) : [];
    const { bindings, tracks, takes, sections } = registry;
    return {
      id,
      status,
      bindings: own(bindings),
      tracks: own(tracks),
      takes: own(takes),
      sections: own(sections),
    };
  });
  if (json) print(JSON.stringify(rows, null, 2));
  else
    printTable([
      ['Plugin', 'Tracks', 'Status'],
      ...rows.map((row) => [row.id, row.tracks.join(', '), row.status]),
    ]);
}
