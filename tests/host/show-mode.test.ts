import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, it, test } from 'vitest';
import { every, lampShow, listener } from '../support/devices';
import { cleanUp, type Host, serve } from '../support/host';
import { install, plugin } from '../support/plugins';
import { cutsOf, eventually, frameOf, playOn, programOf, seek, stateOf } from './operator';
import { type Replica, replicaOf } from './replica';
import { FRAME, readJson, section, smallShow, TAKE, withCast } from './small-show';

afterAll(cleanUp);

const LOCKED = /^Show mode is on, so editing is locked/;

const asRuns = (replica, song = 0) => replica.show.songs[song].bindings[0].takes.slice(1);
const inOrder = (take, track = 0) =>
  Object.values(take.tracks[track].sections).sort((a, b) => a.start - b.start);
const spansOf = (take) =>
  inOrder(take).map(({ data, start, end }) => [data.shot, start / FRAME, end / FRAME]);
const said = (replica) => replica.log.map(({ text }) => text).join('\n');

/** A cut every 10 frames up to 50, a dissolve at 20 and a gap from 30 to 40. */
function quickCuts(show) {
  withCast(show);
  const shot = (id, from, to) => section(`quick-${from}`, 'director-cam.shot', from, to, { shot: id });
  show.songs[1].bindings[0].takes[0].tracks[0].sections = [
    shot('A1', 0, 10),
    { ...shot('A2', 10, 20), notes: 'Catch the spin' },
    { ...shot('A3', 20, 30), dissolve: 5 * FRAME },
    shot('A4', 40, 50),
    shot('A5', 50, 3600),
  ];
}

describe('in show mode', () => {
  let files: ReturnType<typeof smallShow>;
  let host: Host;
  let replica: Replica;
  const advance = (steps) => host.run('transport.advance', { steps });
  const leave = async () => {
    await host.run('show.mode', { on: false });
    await eventually(() => expect(replica.live.showMode).toBeUndefined());
  };
  beforeAll(async () => {
    files = smallShow(quickCuts);
    install(files.home, 'fog', plugin(''));
    host = await serve(files);
    replica = await replicaOf(host);
  });

  it('nothing changes the show, its files or its plugins', async () => {
    await host.run('marker.add');
    await host.run('marker.add', { at: '2s' });
    await host.run('edit.undo');
    await host.run('show.mode');
    expect(await stateOf(host)).toMatchObject({ showMode: true });
    const [{ show }, { running }] = [replica, replica.plugin('fog')];
    install(files.home, 'mist', plugin(''));
    rmSync(join(files.home, 'plugins', 'fog'), { recursive: true });
    const path = join(files.folder, 'other.sequoia');
    for (const [id, args] of [
      ['edit.split'],
      ['camera.swap', { slot: 3 }],
      ['edit.undo'],
      ['edit.redo'],
      ['take.next'],
      ['tempo.tap'],
      ['record.start'],
      ['rewind.keep'],
      ['show.new', { path }],
      ['show.saveAs', { path }],
      ['show.open', { path: smallShow().show }],
      ['song.import', { path: 'cuts.edl' }],
      ['plugin.new', { id: 'haze' }],
      ['plugin.disable', { plugin: 'fog' }],
    ]) {
      const { status, body } = await host.attempt(id, args);
      expect([id, status, body.error]).toEqual([id, 409, expect.stringMatching(LOCKED)]);
    }
    const save = JSON.stringify({ action: 'write', files: [{ path: 'new.ts', text: '', base: null }] });
    for (const route of [
      '/api/media?name=song.wav',
      '/api/imports?path=cuts.edl',
      `/api/studio/files?folder=${encodeURIComponent(replica.plugin('fog').folder)}`,
    ]) {
      const headers = { Authorization: `Bearer ${host.token}` };
      const response = await fetch(host.url + route, { method: 'POST', headers, body: save });
      expect((await response.json()).error, route).toMatch(LOCKED);
    }
    // Long enough for the folder's watcher to have acted.
    await delay(500);
    expect(replica.show).toBe(show);
    expect(readdirSync(files.folder).filter((name) => !name.startsWith('小'))).toEqual([]);
    expect([replica.plugin('fog').running, replica.plugin('mist')]).toEqual([running, undefined]);

    await host.run('show.mode', { on: false });
    await replica.until('mist', { status: 'ok' });
    expect(replica.plugin('fog')).toBeUndefined();
    await host.run('edit.redo');
  });

  it('the as-run replays the camera that went out on every frame', async () => {
    await host.run('song.select', { song: 2 });
    await host.run('show.mode', { on: true });
    const byHand = {
      3: [['camera.cut', { slot: 7 }]],
      12: [['camera.target', { slot: 2 }]],
      27: [['camera.cut', { slot: 8, dissolve: true }]],
      35: [['camera.substitute', { slot: 4, with: 9 }]],
      46: [['camera.cut', { slot: 6 }], ['camera.hold']],
      54: [['camera.safe']],
      57: [['camera.rejoin']],
    };
    const out = [];
    for (let frame = 0; frame < 60; frame++) {
      for (const [id, args] of byHand[frame] ?? []) await host.run(id, args);
      out.push(await programOf(host));
      await advance(1);
    }
    expect(await stateOf(host)).toMatchObject({ take: 'Take 1' });
    await host.run('camera.restore');
    await leave();

    const [take, ...others] = asRuns(replica, 1);
    expect([take.name, others]).toEqual([
      expect.stringMatching(/^As-run \d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/),
      [],
    ]);
    expect(spansOf(take)).toEqual([
      ['A1', 0, 3],
      ['A7', 3, 10],
      ['A2', 10, 20],
      ['A3', 20, 27],
      ['A8', 27, 30],
      ['A10', 30, 40],
      ['A9', 40, 46],
      ['A6', 46, 54],
      ['A10', 54, 57],
      ['A5', 57, 60],
    ]);
    expect(inOrder(take)).toMatchObject({
      1: { notes: 'Override' },
      2: { notes: 'Catch the spin' },
      3: { dissolve: 5 * FRAME },
      4: { dissolve: 30 * FRAME },
      9: { offset: 7 * FRAME },
    });
    expect(inOrder(take, 1).map(({ data, start }) => [data.object, start / FRAME])).toEqual([
      [null, 0],
      ['ann', 12],
      [null, 20],
    ]);

    await host.run('take.activate', { take: take.id });
    await seek(host, 0);
    for (const slot of out) {
      expect(await programOf(host)).toBe(slot);
      await advance(1);
    }
    await host.run('edit.undo');
    await host.run('edit.undo');
    await eventually(() => expect(asRuns(replica, 1)).toEqual([]));
  });

  it('the as-run is exact however many frames pass between two looks at it', async () => {
    await seek(host, 4);
    await host.run('show.mode', { on: true });
    await advance(50);
    await leave();
    expect(asRuns(replica, 1).map(spansOf)).toEqual([
      [
        ['A1', 4, 10],
        ['A2', 10, 20],
        ['A3', 20, 30],
        ['A10', 30, 40],
        ['A4', 40, 50],
        ['A5', 50, 54],
      ],
    ]);
  });

  it('a pause and a seek forward go on in one as-run, and going back begins another', async () => {
    await host.run('song.select', { song: 1 });
    await host.run('show.mode', { on: true });
    const falseStart = await playOn(host, 40);
    await seek(host, 0);
    const paused = await playOn(host);
    await host.run('camera.cut', { slot: 5 });
    await playOn(host);
    await seek(host, 298);
    await playOn(host, 303);
    await leave();
    const [first, second, ...others] = asRuns(replica);
    expect([first.name, second.name, others]).toEqual([
      expect.stringMatching(/\(false start\)$/),
      expect.stringMatching(/\d$/),
      [],
    ]);
    expect(spansOf(first)[0][2]).toBeGreaterThanOrEqual(falseStart);
    expect(spansOf(second).map(([shot, from]) => [shot, from])).toEqual([
      ['A1', 0],
      ['A5', paused],
      ['A1', 298],
      ['A2', 300],
    ]);
    expect(await cutsOf(host)).toEqual(TAKE);
  });
});

/** Has the last host seem to have died some time ago, by both clocks. */
function age({ home }, seconds) {
  const folder = join(home, 'live');
  const path = join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.json')),
  );
  const kept = readJson(path);
  kept.pulse.wall -= seconds * 1000;
  kept.pulse.clock -= seconds * 240_000;
  writeFileSync(path, JSON.stringify(kept));
}

test.concurrent('a killed host plays on, armed, with its hold and its as-run, and no cue is late or repeated', async () => {
  const udp = await listener();
  const files = lampShow(udp.port, { a: every(2, 0, 3600) });
  const first = await serve(files);
  await first.run('show.mode', { on: true });
  await first.run('outputs.arm');
  await first.run('transport.play');
  await eventually(() => expect(udp.of('a cue').length).toBeGreaterThan(3));
  await first.run('camera.cut', { slot: 7 });
  await first.run('camera.hold');
  const { anchor } = await replicaOf(first);
  await first.stop('SIGKILL');

  const host = await serve(files);
  const back = await frameOf(host);
  const replica = await replicaOf(host);
  expect(replica.anchor).toEqual(anchor);
  expect(await stateOf(host)).toMatchObject({ showMode: true, armed: true, program: { slot: 7 } });
  expect(replica.live.objects.rig.held).toBe(true);
  await eventually(() => expect(Number(udp.of('a cue').at(-1))).toBeGreaterThan(back));
  await host.run('transport.pause');
  await host.run('camera.rejoin');
  await host.stop();

  const lines = udp.heard.filter((line) => /^a (arm|cue)/.test(line));
  const since = lines.slice(lines.lastIndexOf('a arm v1') + 1).map((line) => Number(line.split(' ')[2]));
  const sent = udp.of('a cue').map(Number);
  const logs = join(files.home, 'logs');
  const log = readFileSync(
    join(
      logs,
      readdirSync(logs).find((name) => name.endsWith('-devices.log')),
    ),
    'utf8',
  );
  const missed = [...log.matchAll(/missed \(down\)\ta-(\d+)/g)].map(([, frame]) => Number(frame));
  expect(missed.length).toBeGreaterThan(0);
  expect(Math.min(...since)).toBeGreaterThan(Math.max(...missed));
  const dealtWith = [...sent, ...missed].sort((a, b) => a - b);
  // The one that was firing as the host died may be neither.
  expect(dealtWith.length).toBeGreaterThanOrEqual(dealtWith.at(-1) / 2);
  expect(dealtWith).toEqual([...new Set(dealtWith)]);

  const [, take, ...others] = readJson(files.show).songs[0].bindings[0].takes;
  const [opening, held] = spansOf(take);
  expect([opening[0], opening[1], held[0], held[1], others]).toEqual(['A1', 0, 'A7', opening[2], []]);
  expect(held[2]).toBeGreaterThan(back);

  const quit = await serve(files);
  expect(await stateOf(quit)).toMatchObject({ showMode: true, armed: false, transport: { playing: false } });
  expect(said(await replicaOf(quit))).toMatch(/closed in show mode/);
  await quit.stop();
});

test.concurrent('a song that ends while no host runs is followed by the next, unless the host was long dead', async () => {
  const udp = await listener();
  const files = lampShow(udp.port, { a: { 3599: 'last' } }, ({ songs }) => {
    songs[0].atEnd = 'continue';
  });
  const first = await serve(files);
  await first.run('show.mode', { on: true });
  await first.run('outputs.arm');
  await seek(first, 3540);
  await first.run('transport.play');
  await first.stop('SIGKILL');
  await delay(2000);

  const second = await serve(files);
  expect(await stateOf(second)).toMatchObject({ song: 'Encore', armed: true, transport: { playing: true } });
  await eventually(async () =>
    expect((await stateOf(second)).devices[0].recent).toMatchObject([{ section: 'a-3599', outcome: 'down' }]),
  );
  await second.run('camera.cut', { slot: 4 });
  await second.stop('SIGKILL');
  age(files, 60);

  const third = await serve(files);
  const replica = await replicaOf(third);
  expect(await stateOf(third)).toMatchObject({ song: 'Encore', armed: false, transport: { playing: false } });
  expect(said(replica)).toMatch(/more than 30 s ago/);
  expect(asRuns(replica).map(spansOf)).toEqual([[['A3', 3540, 3600]]]);
  const [encore] = asRuns(replica, 1).map(spansOf);
  expect([encore[0].slice(0, 2), encore.at(-1)[0]]).toEqual([['A1', 0], 'A4']);
  expect(udp.of('a cue')).toEqual([]);
  await third.stop();
});
