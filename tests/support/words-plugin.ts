/** Words on a track that is bound to nothing, read from and written as lines of "second text". A line may also ask for a fault. */
export const WORDS = `
import { createBinding, createSection, createTrack, definePlugin, Refusal, seconds, sectionIndex, template, toSeconds, z } from '@sequoia/sdk';

const faults = {
  throw() { throw new Error('Out of ink'); },
  loop() { for (;;); },
  regexp() { /^(a+)+$/.test('a'.repeat(64) + '!'); },
  wait: () => new Promise(() => {}),
  hoard() { const kept = []; for (;;) kept.push(0.5); },
  buffers() { const kept = []; for (;;) kept.push(new Uint8Array(5e7).fill(1)); },
  exit() { Function("process.exit(3)")(); },
};

export default definePlugin((builder) => {
  const word = builder.registerSection('word', { model: z.object({ text: z.string().default('La') }), appearance: ({ data }) => ({ label: data.text }) });
  const words = builder.registerTrack('words', { title: 'Words', section: word, createTemplate: template(() => { /* sing */ }) });
  builder.registerImporter({
    title: 'Word list',
    extensions: ['words'],
    async read(file, { song, note }) {
      const sections = [];
      for (const [i, line] of file.text().split('\\n').entries()) {
        const [, at, text] = /^(\\d+) (.+)$/.exec(line) ?? [];
        if (text) sections.push(createSection(words, { start: seconds(+at), end: seconds(+at + 1) }, { text }));
        else if (line === 'invalid') sections[0].data.text = 5;
        else if (line.startsWith('http://127.0.0.1:')) await fetch(line);
        else if (line in faults) await faults[line]();
        else if (line.startsWith('#')) note('Line ' + (i + 1) + ' is a comment');
        else if (line) throw new Refusal('line ' + (i + 1) + ': it has no time');
      }
      if (sections.length) song.bindings.push(createBinding(words.binding, { tracks: [createTrack(words, sections)] }));
    },
  });
  builder.registerExporter({
    title: 'Word list',
    extension: 'words',
    write: ({ world }) => world.song.bindings.flatMap((one) => one.tracks).filter((one) => one.type === words.id)
      .flatMap((track) => sectionIndex(track).sections).map(({ start, data }) => toSeconds(start) + ' ' + data.text + '\\n').join(''),
  });
  builder.registerExporter({
    title: 'Take name',
    extension: 'take',
    write({ world, note }) {
      note('Only the name is kept');
      return new TextEncoder().encode(world.song.name + '/' + world.object('rig').take.name);
    },
  });
  builder.registerExporter({ title: 'Nothing', extension: 'none', write() {} });
});
`;
