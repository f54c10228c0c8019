import textPlugin from '@sequoia/plugin-text';
import { definePlugin } from '@sequoia/sdk';

export default definePlugin((builder) => {
  const { addLyrics } = builder.use(textPlugin);
  builder.registerImporter({
    title: 'MIDI file',
    extensions: ['mid', 'midi', 'kar', 'smf', 'rmi'],
    read: async (file, context) => (await import('./import-midi')).importMidi(file, context, addLyrics),
    describe: async (file, { note }) => (await import('./describe-midi')).describeMidi(file.bytes, note),
  });
});
