import { definePlugin } from '@sequoia/sdk';

export default definePlugin((builder) => {
  builder.registerImporter({
    title: 'glTF cameras',
    extensions: ['glb', 'gltf'],
    recognises: (start) => new TextDecoder().decode(start).includes('"yfov"'),
    read: async (file, context) => (await import('./importing/import-cameras')).importCameras(file, context),
  });
  builder.registerExporter({
    title: 'Program camera, as binary glTF',
    extension: 'glb',
    write: async (context) => (await import('./exporting/export-program')).exportGlb(context),
  });
  builder.registerExporter({
    title: 'Program camera, as glTF',
    extension: 'gltf',
    write: async (context) => (await import('./exporting/export-program')).exportGltf(context),
  });
});
