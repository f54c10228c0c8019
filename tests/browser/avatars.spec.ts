import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { humanoidGlb } from '../../plugins/performers/src/files/humanoid.fixture';
import { withDraco, withMeshopt } from '../support/compress-glb';
import { demoShow, serve } from '../support/host';
import { poll, windowReady } from '../support/window';
import { addressOf, expect, test } from './app';

const FBX = new URL('../../plugins/performers/src/files/fbx/dancer.fbx', import.meta.url);

const painted = (color: number[], extensions = {}) =>
  humanoidGlb({
    edit(json) {
      json.extensionsUsed = Object.keys(extensions);
      json.materials = [{ pbrMetallicRoughness: { baseColorFactor: [...color, 1] }, extensions }];
      json.meshes[0].primitives[0].material = 0;
    },
  });

test('Draco, meshopt and FBX avatars are drawn with nothing fetched, and a damaged one is named', async ({
  page,
}) => {
  const files = demoShow();
  const blue = await page.evaluate(() => {
    const canvas = document.createElement('canvas');
    Object.assign(canvas.getContext('2d'), { fillStyle: '#00f' }).fillRect(0, 0, 300, 150);
    return canvas.toDataURL().split(',')[1];
  });
  writeFileSync(join(files.folder, 'skin.png'), blue, 'base64');
  const toon = { VRMC_materials_mtoon: { specVersion: '1.0', shadeColorFactor: [0, 0.5, 0] } };
  const models = {
    'red.glb': await withDraco(painted([1, 0, 0])),
    'green.glb': await withMeshopt(painted([0, 1, 0], toon)),
    'blue.fbx': readFileSync(FBX),
    'spoilt.glb': await withDraco(painted([1, 1, 1]), (data) => data.fill(7)),
  };

  // A dark stage with only the cameras and those four.
  const show = JSON.parse(readFileSync(files.show, 'utf8'));
  const cast = show.objects.filter(({ type }) => type === 'performers.performer');
  for (const [i, [path, bytes]] of Object.entries(models).entries()) {
    writeFileSync(join(files.folder, path), bytes);
    show.media.push({ id: `model${i}`, path });
    Object.assign(cast[i].data, { file: `model${i}`, color: '#ffffff', hairColor: '#ffffff' });
  }
  const kept = [show.objects[0], ...cast.slice(0, 4)].map(({ id }) => id);
  show.songs[0].bindings = show.songs[0].bindings.filter(({ object }) => kept.includes(object));
  writeFileSync(files.show, JSON.stringify(show));

  const host = await serve(files);
  const outside = [];
  page.on(
    'request',
    (request) =>
      request
        .url()
        .replace(/^blob:/, '')
        .startsWith(host.url) || outside.push(request.url()),
  );
  await page.goto(addressOf(host));
  await windowReady(page);
  await page.keyboard.press('2');

  const pureColors = () =>
    page.evaluate(() => {
      const canvas = document.querySelector('.screen[data-kind="program"]');
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const counts = [0, 0, 0];
      for (let at = 0; at < data.length; at += 4) {
        const sum = data[at] + data[at + 1] + data[at + 2];
        for (const part of [0, 1, 2]) if (sum > 120 && data[at + part] > sum * 0.95) counts[part]++;
      }
      return counts.map((count) => count > 40);
    });
  await expect(page.getByText(/spoilt\.glb.*its compressed meshes are damaged/).first()).toBeVisible();
  await poll(pureColors).toEqual([true, true, true]);
  expect(outside).toEqual([]);
  await host.stop();
});
