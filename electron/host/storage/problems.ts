import type { Show } from '@sequoia/sdk';
import type { Registry } from '@sequoia/sdk/internal';
import {
  allTracks,
  type Item,
  type ItemType,
  mentions,
  pluginOf,
  unreadable,
  unusable,
} from '@sequoia/sdk/internal';
import { mediaFile, missingMedia } from './media-paths';

/** Why some of a show's items are disabled, once for each plugin: it is missing, stopped, or older than they are. */
export function disabledTypes(show: Show, registry: Registry): string[] {
  const causes = new Map<string, string>();
  const isUsable = (item: Item, type: ItemType | undefined): boolean => {
    const why = unusable(item, type);
    if (!why) return true;
    const plugin = pluginOf(item.type);
    if (!causes.has(plugin)) causes.set(plugin, registry.absences.get(plugin) ?? why);
    return false;
  };
  const bindings = show.songs.flatMap((song) => song.bindings);
  for (const object of show.objects) isUsable(object, registry.bindings.get(object.type));
  for (const take of bindings.flatMap(({ takes }) => takes)) isUsable(take, registry.takes.get(take.type));
  for (const track of bindings.flatMap(allTracks)) {
    if (!isUsable(track, registry.tracks.get(track.type))) continue;
    for (const section of Object.values(track.sections))
      isUsable(section, registry.sections.get(section.type));
  }
  return [...causes.values()];
}

/** What a show that opens still lacks: media files that it uses and can't find or read, and plugins. The rest of it plays. */
export function problemsOf(showPath: string, show: Show, registry: Registry): string[] {
  const missing = missingMedia(showPath, show)
    .filter(({ id }) => mentions([show.objects, show.songs], id))
    .map((media) => `Missing media: ${mediaFile(showPath, media.path)}`);
  const unread = show.media.flatMap(({ id, path }) => {
    const cause = registry.readings.problem(id);
    return cause !== undefined && mentions([show.objects, show.songs], id) ? unreadable(path, cause) : [];
  });
  return [...missing, ...unread, ...disabledTypes(show, registry)];
}
