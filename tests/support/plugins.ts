import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const FOGGER = readFileSync(
  new URL('../../sdk/src/plugin/fogger.fixture.ts', import.meta.url),
  'utf8',
);

/** A main entry whose setup is `body`, which begins on line 2. */
export const plugin = (body) =>
  `import { definePlugin, template, z } from '@sequoia/sdk';\nexport default definePlugin((builder) => { ${body} });`;

/** A view entry whose setup is `body`, which begins on line 3. */
export const view = (body) =>
  `import { defineView } from '@sequoia/sdk/view';\nimport main from './main';\nexport default defineView(main, (builder, handles) => { ${body} });`;

/** Reads and writes markers, with an extension that a built-in plugin has too. */
export const MARKER_CSV = plugin(`
  builder.registerImporter({ title: 'Markers', extensions: ['csv'], read(file, { song }) {
    const [name, seconds] = file.text().split(',');
    song.markers.push({ id: 'read', name, at: seconds * 240000 });
  } });
  builder.registerExporter({ title: 'Markers', extension: 'csv', write: ({ world }) => world.song.markers.map(({ name }) => name).join() });`);

/** A call that never returns, and has no loop that a guard could be put in. */
export const ENDLESS_MATCH = "/^(a+)+$/.test('a'.repeat(80) + '!')";

/** Puts a plugin in a home folder, or writes over it. `source` is its main entry, or its files by name. */
export function install(home, name, source, fields = {}, packageName = name) {
  const folder = join(home, 'plugins', name);
  const files = typeof source === 'string' ? { 'main.ts': source } : source;
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  const entries = { main: 'main.ts', view: 'view.ts' in files ? 'view.ts' : undefined };
  const sequoia = { id: name, sdk: '^0.1.0', ...entries, ...fields };
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ name: packageName, sequoia }));
  return folder;
}
