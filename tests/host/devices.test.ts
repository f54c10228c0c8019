import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { every, installLamp, lampDevice, lampMain, lampShow, listener } from '../support/devices';
import { cleanUp, type Host, serve } from '../support/host';
import { install, plugin } from '../support/plugins';
import { eventually, frameOf, playOn, seek, stateOf } from './operator';
import { type Replica, replicaOf } from './replica';
import { FRAME, item, section, smallShow } from './small-show';

afterAll(cleanUp);

const deviceOf = async (host, id) => (await stateOf(host)).devices.find((one) => one.id === id);
const until = (host, id, summary) =>
  eventually(async () => expect(await deviceOf(host, id)).toMatchObject(summary));
const outcomes = async (host, id) =>
  (await deviceOf(host, id)).recent.map(({ section, outcome }) => `${section} ${outcome}`);
const logs = (host, id, ...latest) =>
  eventually(async () => expect((await outcomes(host, id)).slice(-latest.length)).toEqual(latest));

describe('a driver that behaves', () => {
  let udp: Awaited<ReturnType<typeof listener>>;
  let files: ReturnType<typeof lampShow>;
  let host: Host;
  let replica: Replica;
  const hears = (...lines) => eventually(() => expect(udp.heard).toEqual(lines.map((line) => `a ${line}`)));

  beforeAll(async () => {
    udp = await listener();
    const a = { 0: 'first', 3: 'second', 6: 'third', 400: 'unplug', 403: 'lost', 500: 'turn', 503: 'fumble' };
    files = lampShow(
      udp.port,
      { a: { ...a, 506: 'after', 599: 'last', ...every(2, 1000, 3600) } },
      (show) => {
        show.songs[0].atEnd = 'continue';
        const tracks = [
          { ...item('again', 'a.cues'), sections: [section('a-encore', 'a.cue', 0, 1, { say: 'encore' })] },
        ];
        show.songs[1].bindings.push({ ...show.songs[0].bindings[1], id: 'a-again', tracks });
      },
    );
    host = await serve(files);
    replica = await replicaOf(host);
    await until(host, 'a', { status: 'unconfirmed', name: 'Lamp a', plugin: 'a' });
  });
  beforeEach(async () => {
    await host.run('transport.pause');
    const { armed } = await stateOf(host);
    await host.run('outputs.disarm');
    if (armed) await eventually(() => expect(udp.heard.at(-1)).toMatch(/disarm/));
    await host.run('song.select', { song: 1 });
    udp.heard.length = 0;
  });

  test('is sent nothing until outputs are armed, and then no cue that has passed', async () => {
    await playOn(host, 8);
    await logs(host, 'a', 'a-0 disarmed', 'a-3 disarmed', 'a-6 disarmed');
    await host.run('outputs.arm');
    expect(await stateOf(host)).toMatchObject({ armed: true });
    await playOn(host);
    await host.run('outputs.disarm');
    await hears('arm v1', 'level 0 Jump', 'disarm v1');
  });

  test('gets each cue once a pass, through pauses, seeks and loop wraps', async () => {
    await host.run('outputs.arm');
    for (const frame of [1, 4, 8]) await playOn(host, frame);
    await hears('arm v1', 'level 0 Jump', 'cue first', 'cue second', 'cue third');
    expect((await deviceOf(host, 'a')).recent.at(-1)).toMatchObject({
      timecode: '01:00:00:06',
      text: 'Cues: third',
    });

    await seek(host, 6);
    await host.run('range.out');
    await seek(host, 0);
    await host.run('transport.loop', { on: true });
    udp.heard.length = 0;
    await host.run('transport.play');
    await eventually(() => expect(udp.heard.length).toBeGreaterThanOrEqual(6));
    expect(udp.of('a cue').slice(0, 6).join()).toBe('first,second,first,second,first,second');
  });

  test('follows a seek, but a scrub only if asked to', async () => {
    await host.run('outputs.arm');
    await host.run('transport.seek', { to: '350f', scrub: true });
    await host.run('transport.seek', { to: '20f', scrub: true });
    await seek(host, 350);
    await hears('arm v1', 'level 0 Jump', 'level 0.5 Jump');
    await host.run('transport.seek', { to: '20f', scrub: true });
    await host.run('outputs.followScrub', { on: true });
    await hears('arm v1', 'level 0 Jump', 'level 0.5 Jump', 'level 0 Scrub');
    await host.run('outputs.followScrub', { on: false });
  });

  test('misses cues while it is offline, and then gets the present state and no backlog', async () => {
    const sender = new Promise((found) => udp.socket.once('message', (_, from) => found(from)));
    await seek(host, 400);
    await host.run('outputs.arm');
    await playOn(host, 405);
    await until(host, 'a', { status: 'offline', cause: 'The cable is out', missed: 1 });
    await logs(host, 'a', 'a-400 sent', 'a-403 offline');
    udp.socket.send('plugged in', (await sender).port, '127.0.0.1');
    await hears('arm v1', 'level 0.5 Jump', 'arm v1', 'level 0.5 Jump');
  });

  test('has its inputs checked, and carries on after a cue that throws', async () => {
    await seek(host, 500);
    await host.run('outputs.arm');
    await playOn(host, 508);
    await logs(host, 'a', 'a-500 sent', 'a-503 failed', 'a-506 sent');
    await eventually(() => expect(replica.live.objects.a).toEqual({ knob: 0.5 }));
    expect(replica.pluginLog).toMatchObject([
      { site: 'device', text: expect.stringMatching(/An input was refused: a.knob/) },
      { site: 'device', text: 'Butter fingers', frames: [{ file: 'device.ts', line: 17 }, {}] },
    ]);
  });

  test('is the same driver in the next song, with the cues on both sides of the join', async () => {
    await seek(host, 3596);
    await host.run('outputs.arm');
    await host.run('transport.play');
    await hears('arm v1', 'level 0.5 Jump', 'cue 3596', 'cue 3598', 'cue encore', 'level 0 Jump');
  });

  test('misses a muted cue, is made anew with its data, and goes with its object', async () => {
    await host.run('outputs.arm');
    await host.run('track.mute', { track: 'a-cues' });
    await playOn(host, 8);
    await logs(host, 'a', 'a-0 muted', 'a-3 muted', 'a-6 muted');
    await host.run('track.mute', { track: 'a-cues' });
    const other = await listener();
    await host.run('object.update', { object: 'a', data: { port: other.port } });
    await eventually(() => expect(other.of('a')).toEqual(['arm v1', 'level 0 Jump']));
    await host.run('object.remove', { object: 'a' });
    await eventually(() => expect(other.of('a disarm')).toEqual(['v1']));
    expect(await stateOf(host)).toMatchObject({ devices: [] });
    await host.run('edit.undo');
    await host.run('edit.undo');
    await hears('arm v1', 'level 0 Jump', 'arm v1', 'level 0 Jump');
  });

  test('has a password that is kept for its address, and a log file of what was sent', async () => {
    await host.run('outputs.arm');
    await host.run('outputs.password', { device: 'Lamp a', password: 'sésame ouvre' });
    await hears('arm v1', 'level 0 Jump', 'arm v1', 'password sésame ouvre', 'level 0 Jump');
    const other = await listener();
    await host.run('object.update', { object: 'a', data: { port: other.port } });
    await eventually(() => expect(other.of('a')).toEqual(['arm v1', 'level 0 Jump']));
    await host.run('edit.undo');
    await until(host, 'a', { password: 'set' });
    await host.run('show.save');
    const holders = [files.home, dirname(files.show)].flatMap((folder) =>
      readdirSync(folder, { recursive: true }).filter((name) => {
        const path = join(folder, name);
        return statSync(path).isFile() && readFileSync(path, 'utf8').includes('sésame');
      }),
    );
    expect([...new Set(holders.map((name) => basename(name)))]).toEqual(['passwords.json']);
    const armings = udp.of('a arm').length;
    await host.run('outputs.password', { device: 'a', password: '' });
    await eventually(() => expect(udp.of('a arm').length).toBeGreaterThan(armings));

    const logs = join(files.home, 'logs');
    const name = readdirSync(logs).find((one) => one.endsWith('-devices.log'));
    const lines = readFileSync(join(logs, name), 'utf8')
      .split('\n')
      .map((line) => line.split('\t').slice(2));
    expect(lines[0]).toEqual(['01:00:00:00', 'Lamp a', 'missed (disarmed)', 'a-0', 'Cues']);
    expect(lines).toContainEqual(['01:00:00:06', 'Lamp a', 'sent', 'a-6', 'Cues: third']);
  });

  test('comes back if the version that relieves it fails to make a driver', async () => {
    await host.run('outputs.arm');
    installLamp(files.home, 'a', {
      device: lampDevice('v2').replace("createSocket('udp4')", "createSocket('udp5')"),
    });
    await until(host, 'a', {
      status: 'unconfirmed',
      cause: expect.stringMatching(/last good version.*socket type/),
    });
    await hears('arm v1', 'level 0 Jump', 'arm v1', 'level 0 Jump');
  });

  test('is replaced during play with no cue sent twice, and outlives a version that will not load', async () => {
    await seek(host, 1000);
    await host.run('outputs.arm');
    await host.run('transport.play');
    install(files.home, 'bystander', plugin(''));
    await replica.until('bystander', { status: 'ok' });
    installLamp(files.home, 'a', { device: lampDevice('v2', "throw new Error('No licence');") });
    await until(host, 'a', {
      status: 'unconfirmed',
      cause: expect.stringMatching(/last good version.*No licence/),
    });
    installLamp(files.home, 'a', { main: lampMain('', '(data) => data'), device: lampDevice('v3') });
    await eventually(() => expect(udp.of('a arm')).toEqual(['v1', 'v3']));
    const end = await playOn(host);
    await until(host, 'a', { status: 'unconfirmed', cause: null });

    // Only a host that is starved for a quarter of a second loses any in the handover, and then it says so.
    await eventually(() => {
      const sent = udp.of('a cue');
      const missed = replica.log.flatMap(
        ({ text }) =>
          /^01:(\d+):(\d+):(\d+) .* missed \(down\)/
            .exec(text)
            ?.slice(1)
            .reduce((m, part, i) => m * (i < 2 ? 60 : 30) + Number(part), 0) ?? [],
      );
      const dealt = [...sent.map(Number), ...missed].filter((frame) => frame < end).sort((a, b) => a - b);
      expect(dealt).toEqual(Object.keys(every(2, 1000, end + (end % 2))).map(Number));
      expect(missed.length).toBeLessThan(sent.length);
    });
    expect(udp.of('a disarm')).toEqual([]);
  });

  test('is disarmed and let go of when another show is opened, and has time to finish', async () => {
    await host.run('outputs.password', { device: 'a', password: 'linger' });
    await host.run('outputs.arm');
    await eventually(() => expect(udp.of('a arm')).toHaveLength(1));
    const { song } = await stateOf(host);
    await host.run('show.open', { path: smallShow().show });
    expect(await stateOf(host)).toMatchObject({ armed: false, devices: [] });
    await eventually(() => expect(udp.of('a goodbye')).toEqual([song]));
    expect(udp.of('a disarm')).toHaveLength(1);
  });
});

test.concurrent('a worker that hangs or crashes is restarted, then disabled, and costs its neighbour no cue', async () => {
  const udp = await listener();
  const bad = {
    301: 'hang',
    310: 'unheard',
    1000: 'crash',
    1500: 'exit',
    2000: 'hoard',
    2500: 'well',
    3000: 'die',
  };
  const host = await serve(lampShow(udp.port, { bad, good: every(3, 300, 900) }));
  const replica = await replicaOf(host);
  const restarts = (count) =>
    eventually(() => expect(udp.of('bad level')).toEqual(Array(count + 1).fill('0.5 Jump')));
  await seek(host, 300);
  await host.run('outputs.arm');
  await host.run('transport.play');
  await restarts(1);
  await host.run('transport.pause');
  await logs(host, 'bad', 'bad-301 failed', 'bad-310 down');
  const passed = Object.keys(every(3, 300, 900)).slice(0, Math.ceil(((await frameOf(host)) - 300) / 3));
  await eventually(() => expect(udp.of('good cue').slice(0, passed.length)).toEqual(passed));
  expect(await deviceOf(host, 'good')).toMatchObject({ status: 'unconfirmed', missed: 0 });

  for (const [i, frame] of [1000, 1500].entries()) {
    await seek(host, frame);
    await playOn(host);
    await restarts(i + 2);
  }
  await seek(host, 2000);
  await playOn(host);
  await until(host, 'bad', {
    status: 'disabled',
    cause: expect.stringMatching(/too much memory|did not answer/),
  });
  expect(replica.pluginLog.slice(0, 3)).toMatchObject([
    { text: 'it did not answer for 2 s' },
    { text: 'The fuse blew', frames: [{ file: 'device.ts', line: 13 }] },
    { text: 'it ended its worker with code 7' },
  ]);
  await seek(host, 2500);
  await playOn(host);
  await logs(host, 'bad', 'bad-2500 down');

  await host.run('outputs.retry');
  await restarts(4);
  await playOn(host);
  expect(udp.of('bad cue')).toEqual([]);
  await seek(host, 2500);
  await playOn(host);
  await eventually(() => expect(udp.of('bad cue')).toEqual(['well']));
  await seek(host, 3000);
  await playOn(host);
  await restarts(5);
  expect(udp.of('good arm')).toHaveLength(1);
});

test.concurrent('a host that was killed comes back disarmed and repeats no cue, and closes though a driver is blocked', async () => {
  const udp = await listener();
  const files = lampShow(udp.port, { a: { ...every(1, 0, 900), 3000: 'block' } });
  const first = await serve(files);
  await first.run('outputs.arm');
  await first.run('transport.play');
  await eventually(() => expect(udp.of('a cue').length).toBeGreaterThan(20));
  await first.stop('SIGKILL');

  const host = await serve(files);
  const replica = await replicaOf(host);
  expect(await stateOf(host)).toMatchObject({ armed: false, transport: { playing: false } });
  expect(replica.log.map(({ text }) => text).join()).toMatch(/stopped while outputs were armed/);
  const last = Number(udp.of('a cue').at(-1));
  await host.run('outputs.arm');
  await playOn(host, last + 6);
  await eventually(() => expect(udp.of('a cue')).toContain(`${last + 5}`));
  expect(udp.of('a cue')).toEqual([...new Set(udp.of('a cue'))]);

  await seek(host, 3000);
  await playOn(host);
  await logs(host, 'a', 'a-3000 failed');
  await until(host, 'a', { status: 'unconfirmed' });
  await seek(host, 3000);
  await playOn(host);
  await host.stop();
});

test.concurrent("a plugin drives another's objects, and a track bound to nothing, while its next version hangs", async () => {
  const udp = await listener();
  const files = smallShow((show) => {
    const tracks = [{ ...item('pings', 'tally.pings'), sections: [section('ping', 'tally.ping', 299, 300)] }];
    show.songs[0].bindings.push({
      id: 'loose',
      type: 'tally.pings',
      object: null,
      tracks,
      takes: [],
      activeTake: null,
    });
  });
  const main = `import performers from '@sequoia/plugin-performers';\n${plugin(`
    const pings = builder.registerTrack('pings', { section: builder.registerSection('ping', {}), oneShot: true });
    return { pings, performer: builder.use(performers).performer };`)}`;
  const device = `import { createSocket } from 'node:dgram';
    import { defineDevice } from '@sequoia/sdk/device';
    import main from './main';
    const socket = createSocket('udp4');
    const send = (text) => socket.send(text, ${udp.port}, '127.0.0.1');
    export default defineDevice(main, (builder, { pings, performer }) => {
      builder.registerDriver(pings.binding, () => ({ fire: (cue) => send('ping ' + cue.section.start) }));
      builder.registerDriver(performer, ({ object }) => ({ arm: () => send('hello ' + object.name) }));
    });`;
  install(
    files.home,
    'tally',
    { 'main.ts': main, 'device.ts': device },
    { device: 'device.ts', buildsOn: ['performers'] },
  );
  const host = await serve(files);
  await seek(host, 298);
  await host.run('outputs.arm');
  await playOn(host);
  await eventually(() => expect(udp.heard).toEqual(['hello 小美', 'hello Ann', `ping ${299 * FRAME}`]));

  const stuck = `${device}\nAtomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);`;
  writeFileSync(join(files.home, 'plugins/tally/device.ts'), stuck);
  await until(host, 'tally.pings', {
    status: 'unconfirmed',
    cause: expect.stringMatching(/did not answer for 5 s/),
  });
  await seek(host, 298);
  await playOn(host);
  await host.run('song.next');
  await until(host, 'tally.pings', { status: 'idle', sent: 2 });
});

test("a template's time in the worker is CPU time, so a wait for a core is no hang", async () => {
  const udp = await listener();
  const files = lampShow(udp.port, { a: {} });
  // In the worker alone, and once, a tenth of a second of work takes two by the clock.
  const slow = `if (globalThis.starved) {
    globalThis.starved = false;
    const now = performance.now.bind(performance), began = now();
    performance.now = () => began + (now() - began) * 20;
    try { while (now() - began < 100); } finally { delete performance.now; }
  }`;
  installLamp(files.home, 'a', {
    main: lampMain().replace('state.level =', `${slow} state.level =`),
    device: lampDevice('v1', 'globalThis.starved = true;'),
  });
  const host = await serve(files);
  await until(host, 'a', { status: 'unconfirmed' });
  await seek(host, 400);
  await host.run('outputs.arm');
  await eventually(() => expect(udp.of('a level')).not.toEqual([]));
  expect(udp.of('a level')).toEqual(['0.5 Jump']);
});
