import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import performers from '@sequoia/plugin-performers';
import { Composer, Registry } from '@sequoia/sdk/internal';
import { afterAll, expect, test } from 'vitest';
import { readShow } from '../../electron/host/storage/read-show';
import { streamsOnDisk } from '../../electron/host/streams/sample-file';
import { listener } from '../support/devices';
import { cleanUp, greetingOf, serve, tempFolder } from '../support/host';
import { install } from '../support/plugins';
import { checked, cutsOf, eventually, frameOf, json, seek, stateOf } from './operator';
import { FRAME, item, readJson, smallShow, TAKE, withCast } from './small-show';

afterAll(cleanUp);

const radians = (degrees) => (degrees * Math.PI) / 180;
const nod = (degrees) => ({
  bones: { head: [Math.sin(radians(degrees / 2)), 0, 0, Math.cos(radians(degrees / 2))] },
});

/** An operator of a host, with 小美 in the suit. */
async function studio(files = smallShow(withCast)) {
  const host = await serve(files);
  const send = (value, object = 'mei') => host.run('input.send', { object, input: 'capture', value });
  const saved = async () => {
    await host.run('show.save');
    return readJson(files.show);
  };
  return {
    ...files,
    host,
    send,
    saved,
    takes: async (binding = 1) => (await saved()).songs[0].bindings[binding].takes,
    /** Sends a frame every two of the song's, nodding a degree further each time. */
    async perform(from, count) {
      for (let degrees = from; degrees < from + count; degrees++) {
        await send(nod(degrees));
        await host.run('transport.advance', { steps: 2 });
      }
    },
    /** Starts a pass that stands at its start. */
    async record(frame) {
      await seek(host, frame);
      await host.run('record.start', { preroll: '20s' });
      await host.run('transport.pause');
      await host.run('transport.advance', { steps: frame - (await frameOf(host)) });
    },
  };
}

const nodOf = ({ bones }) => Math.round((2 * Math.asin(bones.head[0])) / radians(0.1)) / 10;

const registry = new Registry();
registry.add('performers', performers);

/** How far she nods at a frame, by what is on the disk. */
function playedBack({ show: path }, frame) {
  const { show } = readShow(path, registry);
  registry.streams = streamsOnDisk(path, show);
  const world = new Composer(registry);
  world.load(show, 'one');
  return nodOf(world.ask('mei', { id: 'performers.pose' }, frame * FRAME));
}

const spansOf = ({ tracks }) =>
  Object.values(tracks[0].sections).map(({ start, end }) => [start / FRAME, end / FRAME]);

test('a pass records motion with the cuts, as one undo step, into a file that goes where the show goes', async () => {
  const one = await studio();
  const { host, send, perform, record, saved, folder } = one;
  await host.run('record.arm', { binding: 'ann', armed: false });
  await record(100);
  await perform(40, 3);
  await send(nod(1), 'ann');
  await host.run('camera.cut', { slot: 5 });
  await perform(43, 2);
  await host.run('record.stop');
  expect(await cutsOf(host)).toContainEqual(['A5', 106, 110]);
  expect((await one.takes()).map(spansOf)).toEqual([[[100, 110]]]);
  expect(await one.takes(2)).toEqual([]);
  expect((await greetingOf(host)).log.map(({ text }) => text)).toContain(
    'Ann is live but not armed, and so is not being recorded',
  );

  const recorded = await saved();
  await host.run('edit.undo');
  expect([(await saved()).media, await one.takes(), await cutsOf(host)]).toEqual([[], [], TAKE]);
  await host.run('edit.redo');
  expect(await saved()).toEqual(recorded);

  await host.run('record.start', { preroll: '30s' });
  await host.run('record.stop');
  expect(await saved(), 'a pass that is stopped in its count-in leaves nothing').toEqual(recorded);
  await eventually(() => expect(readdirSync(join(folder, '小 show media'))).toHaveLength(1));

  await host.run('show.saveAs', { path: join(folder, 'tour', 'Copy.sequoia') });
  await host.stop();
  const moved = join(tempFolder(), 'moved');
  renameSync(folder, moved);
  const copy = { home: one.home, show: join(moved, 'tour', 'Copy.sequoia') };
  const { answers } = json(copy.home, 'eval', copy.show, '--at', '105f', '--ask', 'performers.pose');
  expect(nodOf(answers.mei)).toBe(42.5);

  const file = join(moved, 'tour', readJson(copy.show).media[0].path);
  const found = (level) => checked(copy.home, copy.show)[level].join('\n');
  writeFileSync(file, readFileSync(file).subarray(3));
  expect(found('warnings')).toMatch(/01:00:03:10.*小美 \w+\.samples is not a file of recorded samples/);
  rmSync(file);
  expect(found('errors')).toMatch(/01:00:03:10.*Missing media: .*\.samples/);
});

test('a signal that begins in a pass leaves the motion before it as it was', async () => {
  const one = await studio();
  const { host, perform, record, send } = one;
  await record(100);
  await perform(20, 10);
  await host.run('record.stop');
  await send('release');
  await record(100);
  await host.run('transport.advance', { steps: 8 });
  await perform(70, 2);
  await host.run('record.stop');
  expect(spansOf((await one.takes())[1])).toEqual([
    [100, 108],
    [108, 112],
    [112, 120],
  ]);
  expect([104, 108, 114].map((frame) => playedBack(one, frame))).toEqual([22, 70, 27]);
  await host.stop();
});

test('after kill -9 in a pass the take has its motion, and nobody is live', async () => {
  const before = await studio();
  await before.record(100);
  await before.perform(40, 10);
  await eventually(() => {
    expect(readFileSync(`${before.show}.journal`, 'utf8')).toContain(`{"reached":${120 * FRAME}}`);
    expect(playedBack(before, 118)).toBe(49);
  });
  await before.host.stop('SIGKILL');
  const { host, takes } = await studio({ home: before.home, show: before.show });
  expect((await takes()).map(spansOf)).toEqual([[[100, 120]]]);
  expect([playedBack(before, 100), playedBack(before, 118)]).toEqual([40, 49]);
  expect((await host.attempt('capture.monitor')).body.error).toBe('No performer is being captured');
  await host.stop();
});

test('a rewind in a pass redoes the fluffed part, and keeps the first attempt', async () => {
  const one = await studio();
  const { host, perform, send } = one;
  await send(nod(40));
  await one.record(100);
  await perform(40, 30);
  await host.run('rewind.start', { speed: 0.1 });
  await eventually(async () => expect(await frameOf(host)).toBeLessThan(156));
  await send(nod(10));
  await host.run('rewind.stop');
  const back = await frameOf(host);
  await host.run('transport.advance', { steps: 170 - back });
  await host.run('record.stop');
  const [take, attempt] = await one.takes();
  expect([attempt.name, spansOf(attempt)]).toEqual(['Take 1, attempt 1', [[100, 160]]]);
  expect(spansOf(take).at(-1)).toEqual([back, 170]);
  expect(playedBack(one, 158)).toBe(10);
  await host.run('take.activate', { binding: 'mei', take: attempt.name });
  await one.saved();
  expect(playedBack(one, 158)).toBe(69);
  await host.stop();
});

test("a punch-in and the song's end close a pass, and Save as rescues what the disk refused", async () => {
  const one = await studio();
  const { host, perform, send, folder } = one;
  // Unlike a folder's mode, a file in its place stops root too.
  writeFileSync(join(folder, '小 show media'), '');
  await one.record(3590);
  await perform(20, 5);
  await host.run('range.in', { at: '3592f' });
  await host.run('range.out', { at: '3596f' });
  await send(nod(70));
  await host.run('record.punch', { preroll: '0s' });
  await eventually(async () => expect((await stateOf(host)).recording).toBe(false));
  expect((await one.takes()).map(spansOf)).toEqual([
    [[3590, 3600]],
    [
      [3590, 3592],
      [3592, 3596],
      [3596, 3600],
    ],
  ]);
  const refused = expect.stringMatching(/\.samples can't be saved/);
  const status = async () => (await greetingOf(host)).status;
  expect(await status()).toMatchObject({ saving: 'failed', problems: [refused, refused], missingMedia: [] });
  const show = join(folder, 'Other.sequoia');
  await host.run('show.saveAs', { path: show });
  await host.run('show.save');
  expect(await status()).toMatchObject({ saving: 'saved', problems: [], missingMedia: [] });
  expect([3590, 3594, 3598].map((frame) => playedBack({ show }, frame))).toEqual([20, 70, 24]);
  await host.stop();
});

test('Keep that makes a take of the motion, and leaves the cuts before your first as they were', async () => {
  const one = await studio();
  const { host, send } = one;
  await seek(host, 280);
  await host.run('transport.play');
  let degrees = 20;
  const stream = (until) =>
    eventually(async () => {
      await send(nod(degrees));
      expect(await frameOf(host)).toBeGreaterThan(until);
    });
  await stream(305);
  degrees = 60;
  await host.run('camera.cut', { slot: 5 });
  const cut = await frameOf(host);
  await stream(cut + 6);
  await host.run('transport.pause');
  await host.run('rewind.keep');
  const [[start, end]] = spansOf((await one.takes())[0]);
  expect(start).toBeLessThan(cut);
  expect([playedBack(one, start), playedBack(one, end - 1)]).toEqual([20, 60]);
  expect((await cutsOf(host)).slice(0, 3).map(([camera]) => camera)).toEqual(['A1', 'A2', 'A5']);
  await host.stop();
});

test("a driver sends two seconds of four performers' frames at once, and its worker sees them live and recorded", async () => {
  const { port, of } = await listener();
  const files = smallShow((show) => {
    withCast(show);
    show.objects.push({ ...item('suit', 'suit.suit'), name: 'Suit' });
  });
  const main = `import performers from '@sequoia/plugin-performers';
import { definePlugin } from '@sequoia/sdk';
export default definePlugin((builder) => ({
  ...builder.use(performers), suit: builder.registerBinding('suit', { restState: () => ({}) }) }));`;
  const device = `import { createSocket } from 'node:dgram';
import { pointAt } from '@sequoia/sdk';
import { defineDevice } from '@sequoia/sdk/device';
import main from './main';
export default defineDevice(main, (builder, { suit, capture }) => builder.registerDriver(suit, ({ input }) => {
  const socket = createSocket('udp4');
  return {
    arm() { for (let x = 1; x <= 480; x++) input(capture, { hips: [x, 1, 0] }, 'mei'); },
    update: (world) => socket.send('at ' + world.ask('mei', pointAt, 'hips', world.time)[0], ${port}, '127.0.0.1'),
  };
}));`;
  install(
    files.home,
    'suit',
    { 'main.ts': main, 'device.ts': device },
    { buildsOn: ['performers'], device: 'device.ts' },
  );
  const { host, send, record } = await studio(files);
  const seen = (x) => eventually(() => expect(of('at').at(-1)).toBe(String(x)));
  await host.run('outputs.arm');
  await seen(480);
  await send({ hips: [7, 1, 0] });
  await record(100);
  await host.run('transport.advance', { steps: 10 });
  await host.run('record.stop');
  await send({ hips: [9, 1, 0] });
  await host.run('capture.monitor', { show: 'live' });
  await seen(9);
  await host.run('capture.monitor', { show: 'auto' });
  await seen(7);
  await host.stop();
});
