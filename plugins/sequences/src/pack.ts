import {
  type Binding,
  barAt,
  beatAt,
  createSong,
  frames,
  type Id,
  newId,
  Refusal,
  type Section,
  type Sequence,
  type TimeRange,
  tempoAt,
  ticks,
  timeOfBar,
} from '@sequoia/sdk';

/**
 * It also hides its object outside its sections, where a nested sequence has no say. It goes by the id that shows
 * store, and not by a handle, so that sequences still play with that plugin switched off.
 */
const ACTIVATION = 'activation.activation';
/** Dances and sweeps repeat within this many beats, counted from the first downbeat. */
const PHRASE = 8;

export function isMuted({ groups }: Sequence, { group }: Binding): boolean {
  return groups.some(({ id, muted }) => id === group && muted);
}

/** A binding with only some of its sections, moved earlier, under ids of its own. */
function excerpt(song: Sequence, binding: Binding, chosen: ReadonlySet<Id>, by: number): Binding {
  const { type, object, tracks } = binding;
  const muted = isMuted(song, binding) && { muted: true };
  // A solo would go on silencing the rest of the sequence, out of sight.
  const parts = tracks.flatMap(({ solo: _solo, ...track }) => {
    const sections = Object.values(track.sections)
      .filter(({ id }) => chosen.has(id))
      .map((one): Section => ({ ...one, start: ticks(one.start - by), end: ticks(one.end - by) }));
    const byId = Object.fromEntries(sections.map((one) => [one.id, one]));
    return sections.length > 0 ? { ...track, ...muted, id: newId(), sections: byId } : [];
  });
  return { id: newId(), type, object, tracks: parts, takes: [], activeTake: null };
}

/** The tempo of a range. Its first downbeat is where the song's next phrase begins, so what follows the beat stays on it. */
function tempoOf(song: Sequence, { start, end }: TimeRange): Sequence['tempo'] {
  const { tempo, rate } = song;
  const changes = tempo.slice(1).filter(({ at }) => at > start && at < end);
  // A section that begins on a bar line may have been put on the frame after it.
  const first = Math.ceil(barAt(tempo, ticks(start - frames(1, rate) / 2)));
  const lines = Array.from({ length: PHRASE }, (_, i) => timeOfBar(tempo, first + i)).filter(
    (time) => time < (changes[0]?.at ?? Infinity),
  );
  const downbeat = lines.find((time) => Math.round(beatAt(tempo, time)) % PHRASE === 0) ?? lines[0] ?? start;
  return [
    { ...tempoAt(tempo, start), at: ticks(Math.max(0, downbeat - start)) },
    ...changes.map((change) => ({ ...change, at: ticks(change.at - start) })),
  ];
}

/** A sequence of some of a song's sections, the range that they cover, and the ids of those that it has. */
export function pack(
  song: Sequence,
  ids: readonly Id[],
  name: string,
): { child: Sequence; range: TimeRange; chosen: ReadonlySet<Id> } {
  if (ids.length === 0) throw new Refusal('Select the sections to make a sequence of');
  const tracks = song.bindings.flatMap((binding) => binding.tracks);
  const inTakes = song.bindings.flatMap(({ takes }) => takes.flatMap((take) => take.tracks));
  const found = ids.flatMap((id) => {
    const track = tracks.find(({ sections }) => Object.hasOwn(sections, id));
    if (track) return track.type === ACTIVATION ? [] : (track.sections[id] as Section);
    if (inTakes.some(({ sections }) => Object.hasOwn(sections, id)))
      throw new Refusal("A take's sections stay in their take; select only those of other tracks");
    throw new Refusal(`There is no section "${id}" in this song`);
  });
  if (found.length === 0) throw new Refusal('Activation stays in its song; select sections of other tracks');
  const chosen = new Set(found.map(({ id }) => id));
  const start = ticks(found.reduce((least, one) => Math.min(least, one.start), Infinity));
  const end = ticks(found.reduce((most, one) => Math.max(most, one.end), 0));
  const child = createSong(name, {
    length: ticks(end - start),
    rate: song.rate,
    dropFrame: song.dropFrame,
    startTimecode: `00${song.startTimecode.slice(2)}`,
    spare: true,
    tempo: tempoOf(song, { start, end }),
    // The other objects come without tracks, so that the sequence has its stage and cameras while it is edited.
    bindings: song.bindings
      .map((binding) => excerpt(song, binding, chosen, start))
      .filter(({ object, tracks }) => object !== null || tracks.length > 0),
  });
  return { child, range: { start, end }, chosen };
}
