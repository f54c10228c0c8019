import { definePlugin } from '@sequoia/sdk';

export default definePlugin((builder) => {
  builder.registerImporter({
    title: 'Shot list (spreadsheet)',
    // The last four are taken so as to say how to save them as something that can be read.
    extensions: ['csv', 'tsv', 'txt', 'xlsx', 'xlsm', 'xls', 'xlsb', 'ods', 'numbers'],
    read: async (file, context) => (await import('./import-shot-list')).importShotList(file, context),
  });
  builder.registerExporter({
    title: 'Shot list (CSV)',
    extension: 'csv',
    write: async (context) => (await import('./write-csv')).writeCsv(context),
  });
});
