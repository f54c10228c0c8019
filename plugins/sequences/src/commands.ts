import {
  type Binding,
  type CustomBuilder,
  createBinding,
  createSection,
  createSong,
  createTrack,
  type Id,
  newId,
  Refusal,
  type Section,
  type Sequence,
  type Show,
  sectionIndex,
  snapToFrame,
  type TimeRange,
  ticks,
  z,
} from '@sequoia/sdk';
import { type SequenceHandles, tempoAt } from './model';

/** On the first track of sequences that has room, or else on a new one. */
function place({ nests }: SequenceHandles, song: Sequence, range: TimeRange, child: Id): void {
  const section = createSection(nests, range, { song: child });
  const bindings = song.bindings.filter(({ type }) => type === nests.binding.id);
  const free = bindings
    .flatMap(({ tracks }) => tracks)
    .find(
      (one) =>
        one.type === nests.id && !one.locked && !sectionIndex(one).between(range.start, range.end).length,
    );
  if (free) free.sections[section.id] = section;
  else song.bindings.push(createBinding(nests.binding, { tracks: [createTrack(nests, [section])] }));
}

function nameFor({ songs }: Show): string {
  let n = 1;
  while (songs.some(({ name }) => name === `Sequence ${n}`)) n++;
  return `Sequence ${n}`;
}

/** A binding with only some of its sections, moved earlier, under ids of its own. */
function excerpt({ type, object, tracks }: Binding, chosen: ReadonlySet<Id>, by: number): Binding {
  const parts = tracks.flatMap((track) => {
    const sections = Object.values(track.sections)
      .filter(({ id }) => chosen.has(id))
      .map((one): Section => ({ ...one, start: ticks(one.start - by), end: ticks(one.end - by) }));
    const byId = Object.fromEntries(sections.map((one) => [one.id, one]));
    return sections.length > 0 ? { ...track, id: newId(), sections: byId } : [];
  });
  return { id: newId(), type, object, tracks: parts, takes: [], activeTake: null };
}

export function registerCommands(builder: CustomBuilder, handles: SequenceHandles): void {
  builder.registerCommand('sequence.nest', {
    kind: 'edit',
    title: 'Nest a sequence at the playhead',
    args: z.strictObject({ song: z.string().meta({ title: 'Sequence', description: 'Its name or its id' }) }),
    keys: [{ key: 'Ctrl+Alt+Q' }],
    ask({ show, song }) {
      const others = show.songs.filter((one) => one !== song);
      if (others.length === 0)
        throw new Refusal('There is no other song; select some sections and make a sequence of them');
      const choices = others.map(({ id, name }) => ({ value: id, label: name, named: true }));
      return { song: { value: (others.find(({ spare }) => spare) ?? others[0])?.id, choices } };
    },
    run({ song: wanted }, { world, song }) {
      const { songs } = world.show;
      const child = songs.find(({ id }) => id === wanted) ?? songs.find(({ name }) => name === wanted);
      if (!child) throw new Refusal(`There is no sequence "${wanted}"`);
      const start = snapToFrame(world.time, song.rate);
      place(handles, song, { start, end: ticks(Math.min(song.length, start + child.length)) }, child.id);
    },
  });

  builder.registerCommand('sequence.pack', {
    kind: 'edit',
    title: 'Make a sequence of the selected sections',
    args: z.strictObject({
      sections: z.array(z.string()).default([]),
      name: z.string().trim().min(1).max(200).optional().meta({ title: 'Name' }),
    }),
    keys: [{ key: 'Alt+Shift+Q' }],
    ask: ({ show }, { sections }) => (sections?.length ? { name: { value: nameFor(show) } } : {}),
    run({ sections, name }, { world, show, song }) {
      const chosen = new Set(sections);
      const found = world.song.bindings
        .flatMap(({ tracks }) => tracks)
        .flatMap((track) => Object.values(track.sections).filter(({ id }) => chosen.has(id)));
      if (chosen.size === 0) throw new Refusal('Select the sections to make a sequence of');
      if (found.length < chosen.size)
        throw new Refusal("A take's sections stay in their take; select only those of other tracks");
      const start = ticks(found.reduce((least, one) => Math.min(least, one.start), Infinity));
      const end = ticks(found.reduce((most, one) => Math.max(most, one.end), 0));
      const { rate, dropFrame, startTimecode, tempo } = world.song;
      const changes = tempo.filter(({ at }) => at > start && at < end);
      const child = createSong(name ?? nameFor(world.show), {
        length: ticks(end - start),
        rate,
        dropFrame,
        startTimecode: `00${startTimecode.slice(2)}`,
        spare: true,
        tempo: [
          { ...tempoAt(world.song, start), at: ticks(0) },
          ...changes.map((change) => ({ ...change, at: ticks(change.at - start) })),
        ],
        // The other objects come without tracks, so that the sequence has its stage and cameras while it is edited.
        bindings: world.song.bindings
          .map((binding) => excerpt(binding, chosen, start))
          .filter(({ object, tracks }) => object !== null || tracks.length > 0),
      });
      for (const track of song.bindings.flatMap(({ tracks }) => tracks))
        for (const id of Object.keys(track.sections)) if (chosen.has(id)) delete track.sections[id];
      show.songs.push(child);
      place(handles, song, { start, end }, child.id);
    },
  });
}
