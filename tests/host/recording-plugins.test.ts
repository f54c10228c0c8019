import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { cleanUp, type Host, serve } from '../support/host';
import { FOGGER, install, plugin } from '../support/plugins';
import { foggyShow } from './foggy-show';
import { cutsOf, eventually, playOn, recordFrom, seek } from './operator';
import { readJson, TAKE } from './small-show';

const TIDY = plugin(`
  const edit = (id, run) => builder.registerCommand(id, { kind: 'edit', title: id, run: (_, context) => run(context) });
  edit('tidy.bindings', ({ song }) => { song.bindings = song.bindings.filter(({ id }) => id !== 'fog'); });
  edit('tidy.songs', ({ show }) => { show.songs = show.songs.slice(0, 1); });
  edit('tidy.inPlace', ({ song }) => { song.bindings.pop(); });`);

let host: Host;
let show: string;
const fade = (value) => host.run('input.send', { object: 'fogger', input: 'fader', value });

async function saved() {
  await host.run('show.save');
  return readJson(show);
}

/** The names of the cameras' takes, and of the fogger's. */
const takes = async () => (await saved()).songs[0].bindings.map((one) => one.takes.map(({ name }) => name));

beforeAll(async () => {
  const files = foggyShow({ density: 0.5 });
  install(files.home, 'fog', FOGGER);
  install(files.home, 'tidy', TIDY);
  host = await serve(files);
});
beforeEach(async () => {
  await host.run('record.stop');
  ({ show } = foggyShow({ density: 0.5 }));
  await host.run('show.open', { path: show });
  // Until its first edit a file is not written, and lacks its defaults.
  await host.run('marker.add');
  await host.run('record.arm', { binding: 'Fogger' });
});
afterAll(cleanUp);

test('a pass on the fader alone leaves the cameras their take, and is one undo step', async () => {
  const before = await saved();
  await recordFrom(host, 295);
  await host.run('camera.preview', { slot: 4 });
  await fade(0.8);
  await playOn(host, 305);
  await host.run('record.stop');
  expect(await cutsOf(host)).toEqual(TAKE);
  expect(await takes()).toEqual([['Take 1'], ['Take 1']]);
  const after = await saved();
  await host.run('edit.undo');
  expect(await saved()).toEqual(before);
  await host.run('edit.redo');
  expect(await saved()).toEqual(after);
});

test('a pass of cuts alone gives the fogger no take', async () => {
  await recordFrom(host, 400);
  await host.run('camera.cut', { slot: 5 });
  await host.run('record.stop');
  expect(await takes()).toEqual([['Take 1', 'Take 2'], []]);
});

test('a digit in the pre-roll counts as playing the cameras', async () => {
  await seek(host, 400);
  await host.run('record.start', { preroll: '60s' });
  await host.run('camera.cut', { slot: 9 });
  await fade(0.8);
  await host.run('record.stop');
  expect(await takes()).toEqual([['Take 1', 'Take 2'], ['Take 1']]);
  expect(await cutsOf(host)).toContainEqual(['A9', 400, 401]);
});

test('a pass in which nothing is played holds the shot, and is a take of all that is armed', async () => {
  await recordFrom(host, 400);
  await host.run('record.stop');
  expect(await takes()).toEqual([['Take 1', 'Take 2'], ['Take 1']]);
});

test('an idle time round a loop is a take only of what was played the time before', async () => {
  await seek(host, 290);
  await host.run('range.in');
  await seek(host, 310);
  await host.run('range.out');
  await host.run('record.loop', { preroll: '2s' });
  await fade(0.8);
  await eventually(async () => expect((await takes())[1].length).toBeGreaterThanOrEqual(3));
  await host.run('record.stop');
  expect(await cutsOf(host)).toEqual(TAKE);
  expect((await takes())[0]).toEqual(['Take 1']);
});

test.each(['tidy.bindings', 'tidy.songs'])(
  '%s, which replaces a list that holds the unfinished take, is refused',
  async (command) => {
    await host.run('record.arm', { binding: 'Fogger', armed: false });
    const before = await saved();
    await recordFrom(host, 400);
    await host.run('camera.cut', { slot: 5 });
    const { body } = await host.attempt(command);
    const inPlace = await host.attempt('tidy.inPlace');
    await host.run('record.stop');
    await host.run('edit.history', { step: 1 });
    expect(await saved()).toEqual(before);
    expect(body.error).toMatch(/Take 2 is being recorded/);
    expect(inPlace.status).toBe(200);
  },
);
