import {
  type CustomBuilder,
  createBinding,
  createSection,
  createTrack,
  type Id,
  Refusal,
  type Sequence,
  type Show,
  sectionIndex,
  snapToFrame,
  type TimeRange,
  ticks,
  z,
} from '@sequoia/sdk';
import type { SequenceHandles } from './model';
import { isMuted, pack } from './pack';

/** On the first track of sequences that plays as usual and has room, or else on a new one. */
function place({ nests }: SequenceHandles, song: Sequence, range: TimeRange, child: Id): void {
  const section = createSection(nests, range, { song: child });
  const bindings = song.bindings.filter((one) => one.type === nests.binding.id && !isMuted(song, one));
  const free = bindings
    .flatMap(({ tracks }) => tracks)
    .find(
      (one) =>
        one.type === nests.id &&
        !(one.locked || one.muted || one.unscaled) &&
        !sectionIndex(one).between(range.start, range.end).length,
    );
  if (free) free.sections[section.id] = section;
  else song.bindings.push(createBinding(nests.binding, { tracks: [createTrack(nests, [section])] }));
}

function nameFor({ songs }: Show): string {
  let n = 1;
  while (songs.some(({ name }) => name === `Sequence ${n}`)) n++;
  return `Sequence ${n}`;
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
      const { child, range, chosen } = pack(world.song, sections, name ?? nameFor(world.show));
      for (const track of song.bindings.flatMap(({ tracks }) => tracks))
        for (const id of Object.keys(track.sections)) if (chosen.has(id)) delete track.sections[id];
      show.songs.push(child);
      place(handles, song, range, child.id);
    },
  });
}
