import { existsSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { cleanUp, greetingOf, sequoia, serve, tempFolder } from '../support/host';
import { FOGGER, install } from '../support/plugins';
import { clickTrack } from '../support/wav';
import { cutsOf } from './operator';
import { item, readJson, smallShow, TAKE, withCast } from './small-show';

afterAll(cleanUp);

test('a show is saved elsewhere, packed, unpacked on another machine and relinked', async () => {
  const files = smallShow((json) => {
    withCast(json);
    json.objects.push({ ...item('fogger', 'fog.fogger', { idle: 0 }), name: 'Fogger' });
  });
  install(files.home, 'fog', FOGGER);
  const [music, tour] = [join(tempFolder(), 'song.wav'), tempFolder()];
  writeFileSync(music, clickTrack({ seconds: 1 }));
  const host = await serve(files);
  const status = async () => (await greetingOf(host)).status;
  const nod = { object: 'mei', input: 'capture', value: { bones: { head: [0, 0, 0, 1] } } };
  await host.run('input.send', nod);
  await host.run('record.start', { preroll: '0s' });
  await host.run('input.send', nod);
  await expect.poll(async () => (await host.get('/api/state')).transport.frame).toBeGreaterThan(2);
  expect((await host.attempt('show.pack', { path: 'x.zip' })).body.error).toMatch('is being recorded');
  await host.run('record.stop');

  await host.run('show.saveAs', { path: join(tour, 'Tour.sequoia') });
  rmSync(files.folder, { recursive: true });
  await host.run('media.add', { path: music });
  await host.run('song.export', { path: 'Tour.zip' });
  rmSync(music);

  const [other, there] = [tempFolder(), tempFolder()];
  const show = join(there, 'Guest.sequoia');
  const { stdout, stderr } = sequoia(other, 'import', join(tour, 'Tour.zip'), '--out', show, '--json');
  expect(JSON.parse(stdout)).toMatchObject({ show, notes: [], plugins: [{ id: 'fog' }] });
  expect(stderr).toMatch(/sequoia plugin add .*Guest plugins.fog.\n.*runs with your rights/);
  expect(existsSync(join(other, 'plugins', 'fog'))).toBe(false);
  expect(readdirSync(join(there, 'Guest media')).sort()).toEqual([
    'song.wav',
    expect.stringMatching(/\.samples$/),
  ]);

  renameSync(join(there, 'Guest media'), join(there, 'moved'));
  await host.run('show.open', { path: show });
  expect(await cutsOf(host)).toEqual(TAKE);
  expect((await status()).missingMedia).toHaveLength(2);
  expect((await host.attempt('media.relink', { path: other })).body.error).toMatch(
    'None of the missing files',
  );
  const wrong = await host.attempt('media.relink', { path: show, media: 'song.wav' });
  expect(wrong.body.error).toMatch('another kind of file');
  await host.run('media.relink', { path: 'moved/song.wav' });
  expect(await status()).toMatchObject({ missingMedia: [], problems: [], undo: 'Relink media' });
  await host.run('show.save');
  expect(readJson(show).media.map(({ path }) => path.split('/')[0])).toEqual(['moved', 'moved']);
  await host.run('edit.undo');
  expect((await status()).missingMedia).toHaveLength(2);

  await host.run('show.open', { path: join(tour, 'Tour.zip') });
  expect(await status()).toMatchObject({ path: join(tour, 'Tour', 'Tour.sequoia'), missingMedia: [] });
});
