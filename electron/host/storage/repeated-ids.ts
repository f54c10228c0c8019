import type { Id, Show } from '@sequoia/sdk';
import { allTracks } from '@sequoia/sdk/internal';

/** Leaves room for a number within the 64 characters of an id. */
const LONGEST_STEM = 56;

/**
 * Renames, in place, each section that has the id of one on an earlier track, as after a track was copied by hand.
 * Edits, selections and the marks of fired cues know a section by its id alone. A file always gets the same names.
 */
export function renameRepeats(show: Show): void {
  const tracks = show.songs.flatMap((song) => song.bindings.flatMap(allTracks));
  const taken = new Set(tracks.flatMap(({ sections }) => Object.keys(sections)));
  const seen = new Set<Id>();
  const lastNumbers = new Map<string, number>();
  for (const { sections } of tracks) {
    for (const [id, section] of Object.entries(sections)) {
      if (seen.has(id)) {
        const stem = id.slice(0, LONGEST_STEM);
        let number = lastNumbers.get(stem) ?? 1;
        while (taken.has(section.id)) section.id = `${stem}-${++number}`;
        lastNumbers.set(stem, number);
        taken.add(section.id);
        sections[section.id] = section;
        delete sections[id];
      }
      seen.add(id);
    }
  }
}
