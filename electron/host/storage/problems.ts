import type { Registry, Show, Track } from '@sequoia/sdk';
import { allTracks, unusable } from '@sequoia/sdk/internal';
import { mediaFile, missingMedia } from './media-paths';

function whyDisabled(track: Track, registry: Registry): (string | undefined)[] {
  const why = unusable(track, registry.tracks.get(track.type));
  if (why) return [why];
  return Object.values(track.sections).map((section) =>
    unusable(section, registry.sections.get(section.type)),
  );
}

/** Why some of a show's items are disabled: their plugins are missing, or older than they are. */
export function disabledTypes(show: Show, registry: Registry): string[] {
  const bindings = show.songs.flatMap((song) => song.bindings);
  const disabled = [
    ...show.objects.map((object) => unusable(object, registry.bindings.get(object.type))),
    ...bindings.flatMap(({ takes }) => takes).map((take) => unusable(take, registry.takes.get(take.type))),
    ...bindings.flatMap(allTracks).flatMap((track) => whyDisabled(track, registry)),
  ];
  return [...new Set(disabled.filter((why) => why !== undefined))];
}

/** Looks through all of it, keys too, as there is no telling where a missing plugin keeps an id. */
function mentions(value: unknown, id: string): boolean {
  if (typeof value !== 'object' || !value) return value === id;
  return Object.hasOwn(value, id) || Object.values(value).some((part) => mentions(part, id));
}

/** What a show that opens still lacks: media files that it uses, and plugins. The rest of it plays. */
export function problemsOf(showPath: string, show: Show, registry: Registry): string[] {
  const missing = missingMedia(showPath, show)
    .filter(({ id }) => mentions([show.objects, show.songs], id))
    .map((media) => `Missing media: ${mediaFile(showPath, media.path)}`);
  return [...missing, ...disabledTypes(show, registry)];
}
