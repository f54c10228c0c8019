import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { cleanUp, type Host, serve } from '../support/host';
import { cutsOf, eventually, playOn, programOf, seek, stateOf } from './operator';
import { smallShow, TAKE } from './small-show';

const first = smallShow();
let host: Host;
const open = (change?) => host.run('show.open', { path: smallShow(change).show });

beforeAll(async () => {
  host = await serve(first);
});
beforeEach(() => open());
afterAll(cleanUp);

test('the state names the song, the playhead, program and preview', async () => {
  await host.run('transport.seek', { to: '12.5s' });
  expect(await stateOf(host)).toMatchObject({
    song: '第一首 歌',
    transport: { playing: false, frame: 375, timecode: '01:00:12:15' },
    recording: false,
    armed: false,
    program: { slot: 2 },
    preview: { slot: 3 },
  });
});

test("a digit overrides program until the take's next cut, and changes no take", async () => {
  await seek(host, 297);
  await host.run('camera.cut', { slot: 7 });
  expect(await programOf(host)).toBe(7);
  await playOn(host, 300);
  expect(await programOf(host)).toBe(2);
  expect(await cutsOf(host)).toEqual(TAKE);
  expect((await host.attempt('edit.undo')).status).toBe(409);
});

test('an override outlasts play and pause, and ends at a seek or Esc', async () => {
  await seek(host, 300);
  await host.run('camera.cut', { slot: 7 });
  await playOn(host);
  expect(await programOf(host)).toBe(7);
  await seek(host, 310);
  expect(await programOf(host)).toBe(2);
  await host.run('camera.cut', { slot: 7 });
  await host.run('camera.rejoin');
  expect(await programOf(host)).toBe(2);
});

test('a held override outlasts cuts and seeks, until it is let go', async () => {
  await seek(host, 297);
  await host.run('camera.cut', { slot: 7 });
  await host.run('camera.hold');
  await playOn(host, 300);
  expect(await programOf(host)).toBe(7);
  await seek(host, 297);
  expect(await programOf(host)).toBe(7);
  await host.run('camera.hold');
  await playOn(host, 300);
  expect(await programOf(host)).toBe(2);
});

test('a gap shows the safe shot, which also has a key', async () => {
  for (const [frame, slot] of [
    [1199, 2],
    [1200, 10],
    [1499, 10],
    [1500, 3],
  ]) {
    await seek(host, frame);
    expect(await programOf(host), `frame ${frame}`).toBe(slot);
  }
  await host.run('camera.safe');
  expect(await programOf(host)).toBe(10);
});

test('take swaps preview and program', async () => {
  await host.run('camera.preview', { slot: 5 });
  expect(await stateOf(host)).toMatchObject({ program: { slot: 1 }, preview: { slot: 5 } });
  await host.run('camera.take');
  expect(await stateOf(host)).toMatchObject({ program: { slot: 5 }, preview: { slot: 1 } });
});

test('digits cut from the current bank, and changing bank leaves program alone', async () => {
  const caption = async () => (await stateOf(host)).program.caption;
  await host.run('camera.nextBank');
  expect(await caption()).toContain('A1');
  await host.run('camera.cut', { slot: 2 });
  expect(await caption()).toContain('B2');
  expect((await host.attempt('camera.cut', { slot: 4 })).body.error).toMatch(/empty/);
  await host.run('camera.previousBank');
  await host.run('camera.cut', { slot: 2 });
  expect(await caption()).toContain('A2');
});

test('a split is one undo step, and is refused on a cut and in a gap', async () => {
  await seek(host, 100);
  await host.run('edit.split');
  const split = [['A1', 0, 100], ['A1', 100, 300], ...TAKE.slice(1)];
  expect(await cutsOf(host)).toEqual(split);
  expect((await host.attempt('edit.split')).status).toBe(409);
  await seek(host, 1300);
  expect((await host.attempt('edit.split')).status).toBe(409);
  await host.run('edit.undo');
  expect(await cutsOf(host)).toEqual(TAKE);
  await host.run('edit.redo');
  expect(await cutsOf(host)).toEqual(split);
});

test.each([
  ['hold', { song: '第一首 歌', transport: { playing: false, frame: 3600 } }],
  ['cue', { song: 'Encore', transport: { playing: false, frame: 0 } }],
  ['continue', { song: 'Encore', transport: { playing: true } }],
])('at its end a song can %s', async (atEnd, expected) => {
  await open((json) => Object.assign(json.songs[0], { atEnd }));
  await seek(host, 3597);
  await host.run('transport.play');
  await eventually(async () => expect(await stateOf(host)).toMatchObject(expected));
});

test('songs are cued by step, name or number', async () => {
  const song = async () => (await stateOf(host)).song;
  await host.run('song.next');
  expect(await song()).toBe('Encore');
  await host.run('song.select', { song: '第一首 歌' });
  expect(await song()).toBe('第一首 歌');
  await host.run('song.select', { song: 2 });
  await host.run('song.previous');
  expect(await song()).toBe('第一首 歌');
});

test('the log traces sections and requests for program, only when asked', async () => {
  const logs = join(first.home, 'logs');
  const log = () =>
    readdirSync(logs)
      .map((name) => readFileSync(join(logs, name), 'utf8'))
      .join('');
  await host.run('camera.cut', { slot: 8 });
  await seek(host, 297);
  await host.run('log.trace', { on: true });
  await eventually(() => expect(log()).toContain('Cameras enters A1'));
  await host.run('camera.cut', { slot: 9 });
  await playOn(host, 300);
  await eventually(() => expect(log()).toContain('01:00:10:00 Cameras enters A2'));
  expect(log()).toContain('cut to A9');
  expect(log()).not.toContain('cut to A8');
});
