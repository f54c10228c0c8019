import { type Id, playingTracks, type Sequence, type Track, type World } from '@sequoia/sdk';

const texts = new WeakMap<Track, Set<string>>();

/** The texts in a track's sections. Among them are a capture's files, and the songs that any plugin nests. */
function textsIn(track: Track): Set<string> {
  const found =
    texts.get(track) ??
    new Set(
      Object.values(track.sections)
        .flatMap(({ data }) => Object.values(data ?? {}))
        .filter((value) => typeof value === 'string'),
    );
  texts.set(track, found);
  return found;
}

function filesFrom(song: Sequence, songs: readonly Sequence[]): Id[] {
  const place = songs.indexOf(song);
  const byId = new Map(songs.map((one) => [one.id, one]));
  const wanted = new Set([song, songs.find(({ spare }, i) => i > place && !spare)]);
  const files: Id[] = [];
  for (const one of wanted) {
    for (const track of one?.bindings.flatMap(playingTracks) ?? []) {
      for (const text of textsIn(track)) {
        if (track.type === 'performers.captures') files.push(text);
        else wanted.add(byId.get(text));
      }
    }
  }
  return files;
}

const known = new WeakMap<Sequence, { songs: readonly Sequence[]; files: Id[] }>();

/** Asks for the motion of this song, of the next and of those that they nest, so that no section begins without its own. */
export function preloadCaptures(world: World): void {
  const { song } = world;
  const { songs } = world.show;
  if (known.get(song)?.songs !== songs) known.set(song, { songs, files: filesFrom(song, songs) });
  for (const file of known.get(song)?.files ?? []) world.stream(file);
}
