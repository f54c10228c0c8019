import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { CORNERS, triangle } from '../../plugins/props/src/gltf/triangle.fixture';
import { cleanUp, greetingOf, serve } from '../support/host';
import { smallShow } from './small-show';

afterAll(cleanUp);

test('a .gltf becomes a prop, and is served only the files that it names in its own folder', async () => {
  const files = smallShow();
  const folder = join(files.folder, 'models');
  mkdirSync(join(folder, '部件'), { recursive: true });
  for (const name of ['部件/a b.bin', 'other.bin', 'notes.txt', '../above.png'])
    writeFileSync(join(folder, name), CORNERS);
  const images = ['notes.txt', '../above.png', 'gone.png'].map((uri) => ({ uri }));
  writeFileSync(join(folder, 'Sail.gltf'), triangle(encodeURI('部件/a b.bin'), { images }));
  const host = await serve(files);
  await host.run('media.add', { path: join(folder, 'Sail.gltf') });

  const { name, data } = (await greetingOf(host)).show.objects.at(-1);
  expect([name, data.shape]).toEqual(['Sail', 'model']);
  const companion = (path) =>
    fetch(`${host.url}/media/${data.file}?companion=${encodeURIComponent(path)}`, {
      headers: { Authorization: `Bearer ${host.token}` },
    });
  expect(Buffer.from(await (await companion('部件/a b.bin')).arrayBuffer())).toEqual(CORNERS);
  for (const path of ['other.bin', 'notes.txt', '../above.png'])
    expect((await companion(path)).status, path).toBe(404);
  expect((await (await companion('gone.png')).json()).error).toMatch(/^it needs gone.png beside it/);
});
