import { definePlugin } from '@sequoia/sdk';

export default definePlugin((builder) => {
  builder.registerImporter({
    title: 'OpenTimelineIO timeline',
    extensions: ['otio'],
    read: async (file, context) => (await import('./import-timeline')).importTimeline(file.text(), context),
  });
  builder.registerExporter({
    title: 'OpenTimelineIO timeline',
    extension: 'otio',
    write: async (context) => (await import('./export-timeline')).exportTimeline(context),
  });
});
