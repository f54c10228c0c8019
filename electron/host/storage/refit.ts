import { Refusal, type Show, type Track } from '@sequoia/sdk';
import { type Item, messageOf, type Registry } from '@sequoia/sdk/internal';
import type { Patch } from 'immer';
import { upgradesFor } from './check-show';

export interface Refit {
  patches: Patch[];
  /** Some item goes to a later version, and doesn't just gain defaults. */
  migrates: boolean;
}

/** What brings an open show's items in line with one plugin's types. Refuses if they can't be. */
export function refit(show: Show, registry: Registry, plugin: string): Refit {
  let upgrades: ReturnType<typeof upgradesFor>;
  try {
    upgrades = upgradesFor(show, registry, plugin);
  } catch (error) {
    throw new Refusal(
      `the show's items don't fit it (${messageOf(error)}); add a migration, or remove those items`,
    );
  }
  const result: Refit = { patches: [], migrates: false };
  if (upgrades.size === 0) return result;
  const visit = (item: Item, path: Patch['path']): void => {
    const upgrade = upgrades.get(item);
    for (const [key, value] of Object.entries(upgrade ?? {}))
      result.patches.push({ op: 'replace', path: [...path, key], value });
    result.migrates ||= upgrade !== undefined && upgrade.version !== item.version;
  };
  const visitTracks = (tracks: readonly Track[], owner: Patch['path']): void => {
    for (const [i, track] of tracks.entries()) {
      visit(track, [...owner, 'tracks', i]);
      for (const section of Object.values(track.sections))
        visit(section, [...owner, 'tracks', i, 'sections', section.id]);
    }
  };
  for (const [i, object] of show.objects.entries()) visit(object, ['objects', i]);
  for (const [s, song] of show.songs.entries()) {
    for (const [b, binding] of song.bindings.entries()) {
      const path = ['songs', s, 'bindings', b];
      visitTracks(binding.tracks, path);
      for (const [t, take] of binding.takes.entries()) {
        visit(take, [...path, 'takes', t]);
        visitTracks(take.tracks, [...path, 'takes', t]);
      }
    }
  }
  return result;
}
