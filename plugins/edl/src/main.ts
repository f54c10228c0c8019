import { definePlugin } from '@sequoia/sdk';

export default definePlugin((builder) => {
  builder.registerImporter({
    title: 'Edit decision list (CMX 3600)',
    extensions: ['edl'],
    read: async (file, context) => (await import('./importing/read-edl')).readEdl(file.text(), context),
  });
  builder.registerExporter({
    title: 'Edit decision list (CMX 3600)',
    extension: 'edl',
    write: async (context) => (await import('./exporting/write-edl')).writeEdl(context),
  });
});
