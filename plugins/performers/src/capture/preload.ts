import { type Id, playingTracks, type Sequence, type World } from '@sequoia/sdk';
import type { Captured } from './model';

const files = new WeakMap<Sequence, Id[]>();

function filesOf(song: Sequence): Id[] {
  const found =
    files.get(song) ??
    song.bindings
      .flatMap(playingTracks)
      .filter(({ type }) => type === 'performers.captures')
      .flatMap(({ sections }) =>
        Object.values(sections).flatMap(({ data }) => (data as Captured).file ?? []),
      );
  files.set(song, found);
  return found;
}

/** Asks for the motion of this song, of the next and of those kept for nesting, so that no section begins without its own. */
export function preloadCaptures(world: World): void {
  const { songs } = world.show;
  const place = songs.indexOf(world.song);
  const next = songs.find(({ spare }, i) => i > place && !spare);
  for (const song of songs) {
    if (song === world.song || song === next || song.spare)
      for (const file of filesOf(song)) world.stream(file);
  }
}
