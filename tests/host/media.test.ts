import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { cleanUp, type Host, serve, tempFolder } from '../support/host';
import { clickTrack } from '../support/wav';
import { smallShow } from './small-show';

const VIDEO = join(import.meta.dirname, '../support/numbered-frames.mp4');
const SECOND = 240_000;

let host: Host;
let folder: string;

beforeAll(async () => {
  host = await serve(smallShow());
});
afterAll(cleanUp);

async function newShow() {
  folder = tempFolder();
  await host.run('show.new', { path: join(folder, 'show') });
}

async function saved() {
  await host.run('show.save');
  return JSON.parse(readFileSync(join(folder, 'show.sequoia'), 'utf8'));
}

function add(name: string, bytes: Buffer, args = {}) {
  writeFileSync(join(folder, name), bytes);
  return host.run('media.add', { path: join(folder, name), ...args });
}

/** The seconds at which the sections of each track of a type start and end. */
const spans = (song, type: string) =>
  song.bindings
    .flatMap(({ tracks }) => tracks)
    .filter((track) => track.type === type)
    .map((track) => track.sections.flatMap(({ start, end }) => [start / SECOND, end / SECOND]));

test('a second sound lands at the playhead on a track of its own, unless it is added as a song', async () => {
  await newShow();
  await host.run('transport.seek', { to: '2s' });
  await add('Theme.wav', clickTrack({ seconds: 4 }));
  await add('Bang.wav', clickTrack({ seconds: 1 }));
  await add('Encore.wav', clickTrack({ seconds: 3 }), { asSong: true });
  const { songs } = await saved();
  expect(songs).toMatchObject([
    { name: 'Theme', length: 4 * SECOND },
    { name: 'Encore', length: 3 * SECOND },
  ]);
  expect(songs.map((song) => spans(song, 'audio.clips'))).toEqual([
    [
      [0, 4],
      [2, 3],
    ],
    [[0, 3]],
  ]);
});

test('a video is as long as its file, and a picture over it gets a track in front', async () => {
  await newShow();
  await add('clip.MOV', readFileSync(VIDEO));
  await host.run('transport.seek', { to: '8s' });
  await add('cut short.mp4', readFileSync(VIDEO).subarray(0, 100));
  await add('logo.png', Buffer.alloc(1));
  expect(spans((await saved()).songs[0], 'screens.pictures')).toEqual([
    [0, 8, 8, 13],
    [8, 13],
  ]);
  for (let i = 0; i < 3; i++) await host.run('edit.undo');
  const { media, objects } = await saved();
  expect([media, objects.filter(({ type }) => type === 'screens.wall')]).toEqual([[], []]);
});

test('media are served in ranges', async () => {
  await newShow();
  const size = 2 ** 20 + 10;
  const bytes = Buffer.alloc(size, '0123456');
  await add('long.webm', bytes);
  const url = `${host.url}/media/${(await saved()).media[0].id}`;
  const ask = (Range: string) => fetch(url, { headers: { Authorization: `Bearer ${host.token}`, Range } });
  for (const [range, first, last] of [
    ['bytes=3-9', 3, 9],
    ['bytes=-4', size - 4, size - 1],
    ['bytes=2-', 2, 2 ** 20 + 1],
    ['bytes=20-99999999', 20, size - 1],
  ]) {
    const answer = await ask(range);
    expect([answer.status, answer.headers.get('content-range')]).toEqual([
      206,
      `bytes ${first}-${last}/${size}`,
    ]);
    expect(Buffer.from(await answer.arrayBuffer()).equals(bytes.subarray(first, last + 1))).toBe(true);
  }
  const beyond = await ask(`bytes=${size}-`);
  expect([beyond.status, beyond.headers.get('content-range')]).toEqual([416, `bytes */${size}`]);
  for (const odd of ['bytes=9-3', 'bytes=0-1,4-5', 'frames=1-2'])
    expect((await (await ask(odd)).arrayBuffer()).byteLength).toBe(size);
});
