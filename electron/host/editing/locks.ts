import { Refusal, type Show, type Track } from '@sequoia/sdk';
import { allTracks, sameJson } from '@sequoia/sdk/internal';

/** Refuses a change to the sections of a locked track, or its removal, whichever command made it. */
export function guardLocks(before: Show, after: Show, titleOf: (track: Track) => string): void {
  const tracksOf = (show: Show): Track[] => show.songs.flatMap((song) => song.bindings.flatMap(allTracks));
  const locked: Track[] = [];
  for (const song of before.songs) {
    if (after.songs.includes(song)) continue;
    for (const binding of song.bindings)
      for (const track of allTracks(binding)) if (track.locked) locked.push(track);
  }
  if (locked.length === 0) return;
  const now = new Map(tracksOf(after).map((track) => [track.id, track]));
  const touched = locked.find((track) => !sameJson(track.sections, now.get(track.id)?.sections));
  if (touched) throw new Refusal(`The track ${titleOf(touched)} is locked`);
}
