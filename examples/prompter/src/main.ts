import {
  createBinding,
  createSection,
  createTrack,
  definePlugin,
  Refusal,
  type Sequence,
  seconds,
  sectionIndex,
  type Ticks,
  type Track,
  ticks,
  toSeconds,
  z,
} from '@sequoia/sdk';

const SHOWN_FOR = seconds(4);
const words = z.string().max(500);

export default definePlugin((builder) => {
  const line = builder.registerSection('line', {
    model: z.object({ words: words.default('…') }),
    appearance: ({ data }) => ({ label: data.words }),
  });

  // No `binding`: the track belongs to no object. It needs no template either, as the panel reads its sections.
  const lines = builder.registerTrack('lines', { title: 'Prompter', section: line, color: '#7fbf9a' });

  const trackIn = (song: Sequence): Track | undefined =>
    song.bindings.flatMap(({ tracks }) => tracks).find(({ type }) => type === lines.id);

  /** `song` is a draft. */
  const add = (song: Sequence, start: Ticks, text: string): void => {
    const section = createSection(lines, { start, end: ticks(start + SHOWN_FOR) }, { words: text });
    const track = trackIn(song);
    if (track) track.sections[section.id] = section;
    else song.bindings.push(createBinding(lines.binding, { tracks: [createTrack(lines, [section])] }));
  };

  builder.registerCommand('prompter.add', {
    kind: 'edit',
    title: 'Prompter: add a line',
    args: z.object({ words }),
    keys: [{ key: 'Ctrl+Alt+W' }],
    ask: () => ({ words: {} }),
    run: (args, { world, song }) => add(song, world.time, args.words),
  });

  builder.registerImporter({
    title: 'Prompter lines',
    extensions: ['prompt'],
    read(file, { song, note }) {
      for (const [i, row] of file.text().split(/\r?\n/).entries()) {
        if (row.trim() === '') continue;
        const [, time, text = ''] = /^\s*(\d+(?:\.\d+)?)\s+(.*)$/.exec(row) ?? [];
        if (!time) throw new Refusal(`line ${i + 1} must be a time in seconds, a space, and the words`);
        const start = seconds(Number(time));
        if (start < song.length) add(song, start, text);
        else note(`Line ${i + 1} is after the song's end, and is left out`);
      }
    },
  });

  builder.registerExporter({
    title: 'Prompter lines',
    extension: 'prompt',
    write({ world }) {
      const track = trackIn(world.song);
      if (!track) throw new Refusal('this song has no prompter track');
      return sectionIndex(track)
        .sections.map(
          ({ start, data }) =>
            `${Number(toSeconds(start).toFixed(3))} ${line.model.parse(data).words.replace(/\s+/g, ' ')}\n`,
        )
        .join('');
    },
  });

  return { lines };
});
