import type { Registry, Show } from '@sequoia/sdk';
import { allTracks, unusable } from '@sequoia/sdk/internal';
import { mediaFile, missingMedia } from './media-paths';

/** What a show that opens still lacks: media files, and plugins. The rest of it plays. */
export function problemsOf(showPath: string, show: Show, registry: Registry): string[] {
  const bindings = show.songs.flatMap((song) => song.bindings);
  const disabled = [
    ...show.objects.map((object) => unusable(object, registry.bindings.get(object.type))),
    ...bindings.flatMap(allTracks).map((track) => unusable(track, registry.tracks.get(track.type))),
  ];
  return [
    ...missingMedia(showPath, show).map((media) => `Missing media: ${mediaFile(showPath, media.path)}`),
    ...new Set(disabled.filter((why) => why !== undefined)),
  ];
}
