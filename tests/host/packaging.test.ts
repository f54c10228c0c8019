import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { CLI } from '../support/host';

const dist = dirname(CLI);

/** Every file that a built-in plugin is compiled from, by its path in the repository. */
const compiledFrom = readdirSync(join(dist, 'precompiled')).flatMap((name) =>
  JSON.parse(readFileSync(join(dist, 'precompiled', name), 'utf8')).sources.map((source) =>
    posix.join('plugins', name.split('.')[0], source),
  ),
);

test('the notices have the licences of what the host, the window, the plugins and the types bundle', () => {
  const text = readFileSync(join(dist, 'third-party-notices.txt'), 'utf8');
  const named = [...text.matchAll(/^={100}\n(\S+) /gm)].map(([, name]) => name);
  const ofPlugins = compiledFrom.flatMap(
    (path) => /.*node_modules\/((?:@.+?\/)?.+?)\//.exec(path)?.[1] ?? [],
  );
  expect(ofPlugins).toContain('@pixiv/three-vrm');
  const others =
    'commander minipass react-dom monaco-editor draco3d meshoptimizer @fontsource-variable/inter csstype';
  expect(named).toEqual(expect.arrayContaining([...ofPlugins, ...others.split(' ')]));
  expect(text).toContain('SIL OPEN FONT LICENSE');
  expect(text).not.toMatch(/^={100}\n.*\b[AL]?GPL/m);
});
