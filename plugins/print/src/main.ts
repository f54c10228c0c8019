import textPlugin from '@sequoia/plugin-text';
import { definePlugin } from '@sequoia/sdk';

export default definePlugin((builder) => {
  const text = builder.use(textPlugin);
  builder.registerExporter({
    title: 'Shot list to print',
    extension: 'html',
    write: async (context) => (await import('./page')).writePage(context, text),
  });
});
