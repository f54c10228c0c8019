import { once } from 'node:events';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { lampShow, listener } from '../support/devices';
import { cleanUp, greetingOf, type Host, serve, windowSocket } from '../support/host';
import { install, plugin } from '../support/plugins';
import { cutsOf, eventually, frameOf, playOn, programOf, seek, stateOf } from './operator';
import { replicaOf } from './replica';
import { item, readJson, smallShow, TAKE } from './small-show';

/** A stranger's plugin, whose recorder has a memory of its own and reads the live state. */
const fader = (most = 1) =>
  plugin(`
  const desk = builder.registerBinding('desk', {
    live: z.object({ level: z.number().default(0) }), restState: () => ({}), armedByDefault: true,
  });
  const model = z.object({ level: z.number().default(0), from: z.number().default(0) });
  const moves = builder.registerTrack('moves', { binding: desk, section: builder.registerSection('move', { model }) });
  const slide = builder.registerInput('slide', { binding: desk, value: z.number().max(${most}), apply: (level) => ({ level }) });
  builder.registerTake('pass', { binding: desk, tracks: [moves], createRecorder({ on, take, object }) {
    let last;
    on(slide, (level, at) => level !== last && take.begin(moves, { level: (last = level), from: object.live.level }, at));
  } });`);

const withFader = () =>
  smallShow((show) => {
    show.objects.push({ ...item('desk', 'fader.desk'), name: 'Desk' });
    show.songs[0].bindings.push({
      id: 'd',
      type: 'fader.desk',
      object: 'desk',
      tracks: [],
      takes: [],
      activeTake: null,
    });
  });

const STANCE = { azimuth: 0, elevation: 5, distance: 6, rise: 0, side: 0, depth: 0, lens: 35 };

let host: Host;
let home: string;
let show: string;
const cut = (slot, more = {}) => host.run('camera.cut', { slot, ...more });
const slide = (value) => host.run('input.send', { object: 'desk', input: 'slide', value });
const step = (steps) => host.run('transport.advance', { steps });
const takeOff = () => host.run('camera.takeOff', { stance: STANCE });
const fly = (lens) => host.run('camera.fly', { samples: [{ ...STANCE, lens, ago: 0 }] });
const refusal = async (id, args?) => (await host.attempt(id, args)).body.error;
const rewindOf = async () => (await stateOf(host)).rewind;

/** The takes of each binding as they are saved, less their ids. */
async function savedTakes() {
  await host.run('show.save');
  const bindings = readJson(show).songs[0].bindings.filter(({ takes }) => takes.length > 0);
  return JSON.parse(
    JSON.stringify(
      bindings.map(({ takes }) => takes),
      (key, value) => (key === 'id' ? undefined : value),
    ),
  );
}

const takeNames = async () => (await savedTakes()).map((takes) => takes.map(({ name }) => name));

/** Begins a pass that stands exactly on the playhead. */
async function record() {
  await host.run('record.start', { preroll: '10s' });
  await host.run('transport.pause');
  await step(400 - (await frameOf(host)));
}

/** Makes the past so far the start of the history, where a rewind waits. So it is found however slow the machine. */
const beginHistory = () => host.run('rewind.clear');

async function rewindTo(frame) {
  await host.run('rewind.start', { speed: 16 });
  await eventually(async () => expect((await greetingOf(host)).rewind.kept).toBe(0));
  await eventually(async () => expect(await frameOf(host)).toBe(frame));
}

beforeAll(async () => {
  const files = smallShow();
  ({ home } = files);
  install(home, 'fader', fader());
  host = await serve(files);
});
beforeEach(async () => {
  await host.run('record.stop');
  ({ show } = withFader());
  await host.run('show.open', { path: show });
  await seek(host, 400);
});
afterAll(cleanUp);

describe('Keep that', () => {
  async function perform() {
    await cut(5);
    await step(31);
    await slide(0.25);
    await host.run('camera.part', { part: 'head' });
    await host.run('camera.preview', { slot: 9 });
    await step(7);
    await cut(6);
    await cut(7, { dissolve: true });
    await step(900);
    await takeOff();
    for (const lens of [50, 200, 60]) {
      await step(6);
      await fly(lens);
      await slide(lens / 200);
    }
    await host.run('camera.take');
    await step(20);
  }

  test('gives the takes that recording gives, of cuts, a flight and a fader, as one undo step', async () => {
    await record();
    await perform();
    await host.run('record.stop');
    const recorded = await savedTakes();
    expect(await refusal('rewind.keep')).toMatch(/already in a take/);
    expect(
      recorded[0][1].tracks[0].sections.map(({ data }) => data.flight?.keys.length ?? data.shot),
    ).toEqual(['A1', 'A2', 'A5', 'A7', 4, 'A9', 'A3']);
    expect(recorded[1][0].tracks[0].sections).toHaveLength(3);

    ({ show } = withFader());
    await host.run('show.open', { path: show });
    await seek(host, 400);
    await perform();
    await host.run('song.next');
    await host.run('rewind.keep');
    expect(await savedTakes()).toEqual(recorded);
    await host.run('edit.undo');
    expect(await takeNames()).toEqual([['Take 1']]);
    await host.run('rewind.keep');
    expect(await savedTakes()).toEqual(recorded);
  });

  test('keeps the last lap of a loop that was cut, on the frames that were playing', async () => {
    await host.run('range.in');
    await seek(host, 430);
    await host.run('range.out');
    await host.run('transport.loop');
    await seek(host, 400);
    await cut(4);
    await step(30);
    const frame = await step(10).then(() => frameOf(host));
    await cut(5);
    await step(45);
    await host.run('rewind.keep');
    expect((await cutsOf(host)).slice(1, 4)).toEqual([
      ['A2', 300, frame],
      ['A5', frame, 430],
      ['A2', 430, 1200],
    ]);
  });

  test('refuses, and says why, when there is nothing that it can keep', async () => {
    await host.run('camera.preview', { slot: 3 });
    await step(10);
    await cut(4);
    expect(await refusal('rewind.keep')).toMatch(/nothing to keep/);
    await step(10);
    await host.run('record.arm', { binding: 'Cameras', armed: false });
    expect(await refusal('rewind.keep')).toMatch(/^Cameras is not armed/);
    await host.run('record.arm', { binding: 'Cameras' });
    await host.run('rewind.clear');
    expect(await refusal('rewind.keep')).toMatch(/nothing to keep/);
    expect(await refusal('rewind.start')).toMatch(/nothing to rewind/);
    expect(await refusal('replay.start')).toMatch(/nothing to replay/);
    expect(await cutsOf(host)).toEqual(TAKE);
  });

  test('leaves out a cut that came after the song had ended', async () => {
    await seek(host, 3560);
    await cut(5);
    await step(60);
    await cut(6);
    await host.run('rewind.keep');
    expect((await cutsOf(host)).at(-1)).toEqual(['A5', 3560, 3600]);
  });

  test('leaves out what a reloaded plugin no longer accepts', async () => {
    for (const level of [0.2, 0.9, 0.4]) await slide(level).then(() => step(10));
    install(home, 'fader', fader(0.5));
    await eventually(async () =>
      expect(await refusal('input.send', { object: 'desk', input: 'slide', value: 2 })).toMatch(/0\.5/),
    );
    // The watcher takes a second look at the folder, and a reload in the middle of keeping says to try again.
    await eventually(() => host.run('rewind.keep'));
    expect((await savedTakes())[1][0].tracks[0].sections.map(({ data }) => data.level)).toEqual([0.2, 0.4]);
    install(home, 'fader', fader());
    await eventually(() => slide(1));
  });
});

describe('a rewind', () => {
  test('goes back through cuts and seeks, and carries on from there as it was, with the override of that time', async () => {
    const replica = await replicaOf(host);
    await cut(5);
    await slide(0.5);
    await step(10);
    await beginHistory();
    await step(10);
    await cut(6);
    await slide(1);
    await seek(host, 2000);
    await rewindTo(410);
    expect(await programOf(host)).toBe(5);
    await host.run('rewind.stop');
    await step(5);
    expect(await stateOf(host)).toMatchObject({
      transport: { playing: false, frame: 415 },
      program: { slot: 5 },
    });
    await eventually(() => expect(replica.live.objects.desk).toEqual({ level: 0.5 }));

    await host.run('transport.play');
    await host.run('rewind.start', { speed: 0.1 });
    await cut(8);
    expect(await stateOf(host)).toMatchObject({
      transport: { playing: true },
      program: { slot: 8 },
      rewind: { rewinding: false },
    });
  });

  test('stays in the song, and ends when the window that began it goes', async () => {
    await step(10);
    await host.run('song.next');
    await step(10);
    await rewindTo(0);
    await host.run('rewind.stop');
    expect((await stateOf(host)).song).toBe('Encore');

    await playOn(host, 10);
    const socket = windowSocket(host);
    await once(socket, 'open');
    socket.send(
      JSON.stringify({ type: 'command', id: 1, command: 'rewind.start', args: { speed: 0.1 }, at: 1e18 }),
    );
    await eventually(async () => expect((await rewindOf()).rewinding).toBe(true));
    socket.terminate();
    await eventually(async () => expect((await rewindOf()).rewinding).toBe(false));
    // One that ran out by itself would be at the start.
    expect(await frameOf(host)).toBeGreaterThan(0);
  });

  async function fluffAndRedo() {
    await record();
    await step(10);
    await cut(5);
    await step(10);
    await beginHistory();
    await step(10);
    await cut(6);
    await slide(0.5);
    await step(50);
    await rewindTo(420);
    await host.run('rewind.stop');
    await step(5);
    await cut(7);
    await slide(0.5);
    await step(15);
  }
  const REDONE = [TAKE[0], ['A2', 300, 410], ['A5', 410, 425], ['A7', 425, 440], ['A2', 440, 1200], TAKE[2]];
  const FLUFFED = [TAKE[0], ['A2', 300, 410], ['A5', 410, 430], ['A6', 430, 480], ['A2', 480, 1200], TAKE[2]];

  test('redoes part of a recording, keeps the first attempt as a take, and leaves one undo step', async () => {
    await fluffAndRedo();
    await host.run('record.stop');
    expect(await cutsOf(host)).toEqual(REDONE);
    const takes = await savedTakes();
    expect(
      takes[1].map(({ name, tracks }) => [name, tracks[0].sections.map(({ start }) => start / 8000)]),
    ).toEqual([
      ['Take 1', [425]],
      ['Take 1, attempt 1', [430]],
    ]);
    await host.run('edit.undo');
    expect(await takeNames()).toEqual([['Take 1']]);
    await host.run('edit.redo');
    await host.run('take.activate', { take: 'Take 2, attempt 1' });
    expect(await cutsOf(host)).toEqual(FLUFFED);
  });

  test('takes a recorded flight back to where it was, and flies on from there', async () => {
    await record();
    await takeOff();
    await step(6).then(() => fly(100));
    await step(1);
    await beginHistory();
    await step(5).then(() => fly(20));
    await step(6).then(() => fly(300));
    await rewindTo(407);
    await host.run('rewind.stop');
    await step(8).then(() => fly(50));
    await host.run('record.stop');
    const lenses = (await savedTakes())[0]
      .slice(1)
      .map(({ tracks }) =>
        tracks[0].sections.find(({ data }) => data.flight).data.flight.keys.map(({ lens }) => lens),
      );
    expect(lenses).toEqual([
      [35, 100, 50],
      [35, 100, 20, 300],
    ]);
  });

  test('loses neither attempt in a crash, and the settings are remembered', async () => {
    await host.run('rewind.settings', { seconds: 30, intervalMs: 20 });
    expect(await refusal('rewind.settings', { seconds: 0 })).toMatch(/seconds/);
    await fluffAndRedo();
    await host.run('rewind.start', { speed: 0.1 });
    await host.stop('SIGKILL');
    host = await serve({ home, show });
    expect(await cutsOf(host)).toEqual(REDONE);
    await host.run('take.activate', { take: 'Take 2, attempt 1' });
    expect(await cutsOf(host)).toEqual(FLUFFED);
    expect((await replicaOf(host)).rewind.settings).toMatchObject({
      seconds: 30,
      intervalMs: 20,
      megabytes: 128,
    });
  });
});

test('a replay leaves the show alone, and ends by itself, by command, or on program by a cut', async () => {
  await playOn(host);
  const frame = await frameOf(host);
  await host.run('replay.start', { on: 'program', speed: -0.01 });
  await host.run('camera.preview', { slot: 4 });
  expect(await stateOf(host)).toMatchObject({ transport: { frame }, rewind: { replay: 'program' } });
  await host.run('camera.take');
  expect((await rewindOf()).replay).toBe(null);
  await host.run('replay.start', { speed: 0.01 });
  await cut(5);
  expect((await rewindOf()).replay).toBe('preview');
  await host.run('replay.stop');
  expect((await rewindOf()).replay).toBe(null);
  await host.run('replay.start', { seconds: 0.1, speed: 16 });
  await eventually(async () => expect((await rewindOf()).replay).toBe(null));
  expect(await refusal('replay.start', { speed: 0 })).toMatch(/stand still/);
});

test('the speed is from -4× to 4×, outlasts a pause, and is 1× in a recording', async () => {
  for (const speed of [4.01, -5]) expect(await refusal('transport.speed', { speed })).toMatch(/from -4 to 4/);
  await host.run('transport.speed', { speed: -0.5 });
  await step(20);
  expect(await frameOf(host)).toBe(390);
  await host.run('transport.play');
  expect((await stateOf(host)).transport).toMatchObject({ playing: true, speed: -0.5 });
  await host.run('record.start');
  expect((await stateOf(host)).transport.speed).toBe(1);
  expect(await refusal('transport.speed', { speed: 2 })).toMatch(/being recorded/);
});

test('a device gets each cue once in fixed steps, none in a rewind, and an unscaled track at 1×', async () => {
  const udp = await listener();
  const own = await serve(lampShow(udp.port, { a: { 210: 'one', 230: 'two' } }));
  await own.run('track.update', { track: 'a-levels', unscaled: true });
  await seek(own, 200);
  await own.run('outputs.arm');
  await own.run('transport.speed', { speed: 4 });
  await own.run('rewind.clear');
  // The level comes on at frame 300 of the track's own time.
  await own.run('transport.advance', { steps: 99 });
  await eventually(() => expect(udp.of('a cue')).toEqual(['one', 'two']));
  expect([await frameOf(own), udp.of('a level').length]).toEqual([596, 1]);
  await own.run('transport.advance');
  await eventually(() => expect(udp.of('a level').at(-1)).toMatch(/^0.5/));
  await own.run('rewind.start', { speed: 16 });
  await eventually(async () => expect(await frameOf(own)).toBe(200));
  await own.run('rewind.stop');
  await own.run('transport.advance', { steps: 3 });
  await eventually(() => expect(udp.of('a cue')).toEqual(['one', 'two', 'one']));
  expect(udp.of('a level').at(-1)).toMatch(/^0 /);
});
