import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { cleanUp, type Host, sequoia, serve } from '../support/host';
import { clickTrack } from '../support/wav';
import { cutsOf, failure, seek, stateOf } from './operator';
import { contents, item, section, smallShow, spans, TAKE, withCast } from './small-show';

const first = smallShow();
const good = readFileSync(first.show, 'utf8');
const lineOf = (text) => good.slice(0, good.indexOf(text)).split('\n').length;
let host: Host;

function showWith(bytes) {
  const files = smallShow();
  writeFileSync(files.show, bytes);
  return files;
}

beforeAll(async () => {
  host = await serve(first);
});
afterAll(cleanUp);

test.each([
  ['empty', '', 'it is empty'],
  ['cut off', good.slice(0, good.indexOf('"songs"')), `it breaks off at line ${lineOf('"songs"')}`],
  [
    'cut off within a character',
    Buffer.from(good).subarray(0, good.indexOf('冬') + 1),
    'it breaks off at line 4',
  ],
  ['short of a comma', good.replace('"hold",', '"hold"'), `damaged at line ${lineOf('"hold"') + 1}`],
  ['short of quotes', good.replace('"hold"', 'hold'), `damaged at line ${lineOf('"hold"')}`],
  ['spoilt at its start', `<<<<<<< HEAD\n${good}`, 'damaged at line 1'],
  ['other JSON', '{"name": "package"}', 'not a Sequoia show'],
  ['null', 'null', 'not a Sequoia show'],
  ['sound', clickTrack({ seconds: 0.1 }), 'not a Sequoia show'],
  ['newer', good.replace('"version": 1', '"version": 2'), 'newer Sequoia Director'],
  ['wrong in a field', good.replace('"bpm": 120', '"bpm": "fast"'), 'songs[0].tempo[0].bpm'],
  ["wrong in a plugin's data", good.replace('"shot": "A1"', '"shot": 1'), 'sections["one-A1"].data'],
  ['home to a section of no length', good.replace('"end": 2400000', '"end": 0'), 'must end after it starts'],
  [
    'slipped by centuries',
    good.replace('"end": 2400000', '"end": 2400000, "offset": 9e15'),
    'more than 24 hours',
  ],
  [
    'of too many songs',
    JSON.stringify({ ...JSON.parse(good), songs: Array(1001).fill(JSON.parse(good).songs[0]) }),
    'at most 1000 songs',
  ],
  ['short of an object', good.replace('"object": "rig"', '"object": "gone"'), 'no object "gone"'],
])('a file that is %s is refused with the cause, and nothing changes', async (_, bytes, cause) => {
  const { folder, show } = showWith(bytes);
  const before = contents(folder);
  const { status, body } = await host.attempt('show.open', { path: show });
  expect(status).toBe(409);
  expect(body.error).toContain(`${show}: `);
  expect(body.error).toContain(cause);
  expect(body.error).not.toContain('\n');
  expect(contents(folder)).toEqual(before);
  expect(await cutsOf(host)).toEqual(TAKE);
});

test('a folder or a missing file is not a show', async () => {
  const errorOf = async (path) => (await host.attempt('show.open', { path })).body.error;
  expect(await errorOf(first.folder)).toBe(`${first.folder}: it is a folder`);
  expect(await errorOf(join(first.folder, 'no'))).toMatch(/no: there is no such file/);
});

test('a damaged show gets one line that offers the latest backup, which opens as a copy', async () => {
  const { folder, show } = smallShow();
  await host.run('show.open', { path: show });
  await seek(host, 100);
  await host.run('edit.split');
  await host.run('show.open', { path: first.show });
  writeFileSync(show, good.slice(0, 900));
  const before = contents(folder);
  for (const command of [['cuts'], ['serve', '--port', '0']]) {
    const line = failure(first.home, ...command, show, '--json');
    expect(line).toContain(`${show}: it is damaged`);
    expect(line).toContain(`Its latest backup is ${join(first.home, 'backups')}`);
  }
  expect(contents(folder)).toEqual(before);
  await host.run('show.openBackup', { path: show });
  expect(await cutsOf(host)).toHaveLength(4);
  expect(contents(folder)).toMatchObject(before);
});

const reordered = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

test.each([
  ['a byte-order mark', `\uFEFF${good}`],
  ['CRLF', good.replaceAll('\n', '\r\n')],
  ['UTF-16', Buffer.from(`\uFEFF${good}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${good}`, 'utf16le').swap16()],
  ['no white space', JSON.stringify(JSON.parse(good))],
  ['its keys in another order', JSON.stringify(JSON.parse(good, reordered))],
])('a show saved again with %s reads the same', async (_, bytes) => {
  await host.run('show.open', { path: showWith(bytes).show });
  expect(await cutsOf(host)).toEqual(TAKE);
  expect((await stateOf(host)).song).toBe('第一首 歌');
});

test('missing media is named if it is used, and the rest works', async () => {
  const { home, folder, show } = smallShow((json) => {
    json.media.push({ id: 'gone', path: '丢失 的.wav' }, { id: 'unused', path: 'unused.wav' });
    const sections = [section('clip', 'audio.clip', 0, 300, { media: 'gone' })];
    const tracks = [{ ...item('clips', 'audio.clips'), sections }];
    json.songs[0].bindings.push({
      id: 'music',
      type: 'audio.music',
      object: null,
      tracks,
      takes: [],
      activeTake: null,
    });
  });
  const { status, stdout, stderr } = sequoia(home, 'cuts', show, '--json');
  expect([status, stderr]).toEqual([0, `sequoia: Missing media: ${join(folder, '丢失 的.wav')}\n`]);
  expect(spans(JSON.parse(stdout))).toEqual(TAKE);
  await host.run('show.open', { path: show });
  expect((await host.get('/media/gone')).error).toContain('丢失 的.wav');
  expect(await cutsOf(host)).toEqual(TAKE);
});

test('a bad command is a 4xx with an error, and changes nothing', async () => {
  const { folder, show } = smallShow(withCast);
  await host.run('show.open', { path: show });
  await seek(host, 100);
  const before = [await stateOf(host), contents(folder)];
  for (const [expected, id, args] of [
    [404, 'camera.explode'],
    [404, 'constructor'],
    ...[0, 11, 1.5, '3', null, undefined].map((slot) => [400, 'camera.cut', { slot }]),
    [400, 'camera.cut', { slot: 3, extra: true }],
    [400, 'camera.cut', [3]],
    [400, 'transport.play', null],
    [409, 'camera.target', { slot: 3 }],
    ...['soon', '-1s', '999s', '00:59:59:00', '01:00:00:30', ''].map((to) => [409, 'transport.seek', { to }]),
    [409, 'record.start', { preroll: 'long' }],
    [409, 'record.arm', { binding: 'nobody' }],
    [409, 'song.select', { song: 0 }],
    [409, 'song.previous'],
    [409, 'take.activate', { take: 9 }],
    [409, 'edit.split', { sections: ['one-A1', 'toString'] }],
    [409, 'section.update', { notes: 'Half', data: { lens: -1 } }],
    [409, 'section.update', { dissolve: '60s' }],
    [409, 'show.new', { path: join(folder, 'new', 'x'), starter: 'opera' }],
    [409, 'show.saveAs', { path: join(show, 'inside') }],
    [409, 'show.open', { path: 'a\0b' }],
    [409, 'edit.undo'],
  ]) {
    expect(await host.attempt(id, args), `${id} ${JSON.stringify(args)}`).toEqual({
      status: expected,
      body: { error: expect.any(String) },
    });
  }
  expect([await stateOf(host), contents(folder)]).toEqual(before);
});
