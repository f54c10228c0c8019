import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI } from '../support/host';

const dist = dirname(CLI);

/** Each file that electron-builder.yml copies from node_modules, as a pattern. */
function listed(): RegExp[] {
  const text = readFileSync(join(dist, '../electron-builder.yml'), 'utf8');
  const blocks = text.matchAll(/to: (node_modules\S*)\s+filter:((?:\r?\n {6}- .*)+)/g);
  return [...blocks].flatMap(([, folder, filters]) =>
    [...filters.matchAll(/- "?([^\s"]+)/g)].map(([, glob]) => {
      const pattern = `${folder}/${glob}`
        .replaceAll('.', '\\.')
        .replaceAll('*', '[^/]*')
        .replace(/\{(.*?)\}/g, (_, options) => `(${options.replaceAll(',', '|')})`);
      return new RegExp(`^${pattern}$`);
    }),
  );
}

test('the packaged app has every library file that a built-in plugin is compiled from', () => {
  const folder = join(dist, 'precompiled');
  const bundled = readdirSync(folder)
    .flatMap((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')).sources)
    .flatMap((source) => /node_modules\/.*/.exec(source)?.[0] ?? []);
  expect(bundled).toContain('node_modules/@pixiv/three-vrm/lib/three-vrm.module.js');
  expect(bundled).toContain('node_modules/mediabunny/dist/modules/src/output.js');
  const patterns = listed();
  expect(bundled.filter((path) => !patterns.some((pattern) => pattern.test(path)))).toEqual([]);
});
