import { execFile } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { item, section, smallShow, spans } from '../host/small-show';
import { cleanUp, serve } from '../support/host';
import { startPeer, stopPeers } from './peer';

afterAll(() => stopPeers().then(cleanUp));

const poll = (read) => expect.poll(read, { timeout: 30_000, interval: 20 });
const oscsend = (port, ...words) => promisify(execFile)('oscsend', ['127.0.0.1', String(port), ...words]);

async function freePort() {
  const socket = createSocket('udp4');
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  const { port } = socket.address();
  await once(socket.close(), 'close');
  return port;
}

const deviceWorkersOf = (host) =>
  readdirSync('/proc').filter((pid) => {
    try {
      const read = (name) => readFileSync(`/proc/${pid}/${name}`, 'utf8');
      return read('status').includes(`\nPPid:\t${host}\n`) && read('cmdline').includes('device-keeper');
    } catch {
      return false;
    }
  });

async function oscdump(port) {
  const peer = startPeer('oscdump', ['-L', String(port)]);
  /** Without the time that each line begins with. */
  const lines = (start = '/') =>
    peer.lines.map((line) => line.replace(/^\S+ /, '').trim()).filter((line) => line.startsWith(start));
  let marks = 0;
  /** Once this has come through, so has all that was sent before it. */
  const caughtUp = async () => {
    const mark = `/mark/${++marks}`;
    await poll(() => oscsend(port, mark).then(() => lines(mark).length)).toBeGreaterThan(0);
  };
  await caughtUp();
  return { ...peer, lines, caughtUp, cues: () => lines('/cue ').map((line) => Number(line.split(' ')[2])) };
}

/** A host, with no window, on a show whose cues send their own frame. */
async function stage(frames, data = {}, values = []) {
  const port = await freePort();
  const files = smallShow(({ objects, songs }) => {
    const cues = frames.map((at) => section(`cue-${at}`, 'osc.cue', at, at + 1, { message: `/cue ${at}` }));
    cues.push(section('typed', 'osc.cue', 600, 601, { message: '/typed 3 0.5 "two words" true \\F' }));
    objects.push({ ...item('desk', 'osc.destination', { port, ...data }), name: 'Desk' });
    const tracks = [
      { ...item('cues', 'osc.cues'), sections: cues },
      { ...item('values', 'osc.values'), sections: values },
    ];
    const binding = { id: 'bound', type: 'osc.destination', object: 'desk', takes: [], activeTake: null };
    songs[0].bindings.push({ ...binding, tracks });
  });
  const [dump, first] = await Promise.all([oscdump(port), serve({ ...files, oscPort: 0 })]);
  const it = {
    port,
    dump,
    host: first,
    state: () => it.host.get('/api/state'),
    device: async () => (await it.state()).devices[0],
    reach: (frame) => poll(async () => (await it.state()).transport.frame).toBeGreaterThanOrEqual(frame),
    status: (status) => poll(async () => (await it.device())?.status).toBe(status),
    async restart() {
      await it.host.stop('SIGKILL');
      it.host = await serve(files);
      await it.status('unconfirmed');
    },
  };
  await it.status('unconfirmed');
  return it;
}

test('oscdump sees each cue once across pause, seek and loop, and nothing while disarmed; then values and tally', async () => {
  const fade = section('fade', 'osc.value', 600, 630, { address: '/fader', value: 0, to: 1 });
  const show = await stage([0, 6, 12, 150, 153, 200, 450], { tally: 'plain', resting: ['/page 2 int'] }, [
    fade,
  ]);
  const { host, dump, reach } = show;
  const seek = (frame) => host.run('transport.seek', { to: `${frame}f` });

  await host.run('transport.play');
  await reach(15);
  await host.run('transport.pause');
  await seek(0);
  await dump.caughtUp();
  expect(dump.lines().filter((line) => !line.startsWith('/mark'))).toEqual([]);

  await host.run('outputs.arm');
  await poll(() => dump.lines('/page')).toEqual(['/page i 2']);
  for (const frame of [1, 7, 15]) {
    await host.run('transport.play');
    await reach(frame);
    await host.run('transport.pause');
  }
  await seek(440);
  await host.run('transport.play');
  await reach(455);
  await host.run('transport.pause');
  await poll(dump.cues).toEqual([0, 6, 12, 450]);

  await host.run('range.in', { at: '150f' });
  await host.run('range.out', { at: '165f' });
  await seek(150);
  await host.run('transport.loop', { on: true });
  await host.run('transport.play');
  await poll(() => dump.cues().length).toBeGreaterThanOrEqual(10);
  await host.run('transport.pause');
  await host.run('transport.loop', { on: false });
  await seek(595);
  await poll(() => dump.lines('/tally/shot').at(-1)).toBe('/tally/shot s "2"');
  const looped = dump.cues().slice(4);
  expect(looped).toEqual(looped.map((_, i) => (i % 2 ? 153 : 150)));

  await host.run('transport.play');
  await poll(() => dump.lines('/fader').at(-1)).toBe('/fader f 1.000000');
  await host.run('transport.pause');
  const levels = dump.lines('/fader').map((line) => Number(line.split(' ')[2]));
  expect(levels.length).toBeGreaterThan(2);
  expect(levels).toEqual([...new Set(levels)].sort());
  expect(dump.lines('/typed')).toEqual(['/typed ifsTF 3 0.500000 "two words" #T #F']);
  expect(dump.lines('/page')).toHaveLength(1);
  expect((await show.device()).recent).toContainEqual(
    expect.objectContaining({
      outcome: 'sent',
      section: 'typed',
      text: expect.stringContaining('/typed 3 0.5'),
    }),
  );

  await dump.stop();
  await show.status('degraded');
  expect((await show.device()).cause).toContain(`nothing listens on port ${show.port}`);
  const again = await oscdump(show.port);
  const lamps = () => [2, 3, 7].map((camera) => again.lines(`/tally/camera/${camera} `).at(-1)?.at(-1));
  await poll(lamps).toEqual(['1', '2', '0']);
  await poll(() => again.lines('/page')[0]).toBe('/page i 2');
  await host.run('camera.cut', { slot: 7 });
  await poll(lamps).toEqual(['0', '2', '1']);
  await show.status('unconfirmed');
  await host.run('outputs.disarm');
  await poll(lamps).toEqual(['0', '0', '0']);
  expect(again.cues()).toEqual([]);
  await host.stop();
});

test('oscsend punches a recorded cut, and no cue repeats when the worker or the host is killed', async () => {
  const frames = Array.from({ length: 190 }, (_, i) => i * 3);
  const show = await stage(frames);
  const { dump, reach, state } = show;
  const send = (address, ...words) => oscsend(show.host.oscPort, `/sequoia/${address}`, ...words);

  await send('camera/cut', 'i', '11');
  await poll(show.host.stderr).toMatch(/OSC from 127.0.0.1: \/sequoia\/camera\/cut 11: slot: .*10/);
  await send('record/start', 'f', '1');
  await send('record/start', 'f', '0');
  await reach(6);
  const before = (await state()).transport.frame;
  await send('camera/cut', 'f', '4');
  await poll(async () => (await state()).program.slot).toBe(4);
  const after = (await state()).transport.frame;
  await reach(after + 3);
  await send('record/stop');
  await poll(async () => (await state()).osc).toMatchObject({ accepted: 4, refused: 1 });
  const [camera, at] = spans(await show.host.get('/api/cuts'))[1];
  expect(camera).toBe('A4');
  expect(at).toBeGreaterThanOrEqual(before);
  expect(at).toBeLessThanOrEqual(after + 1);

  const more = async () => {
    const count = dump.cues().length;
    await poll(() => dump.cues().length).toBeGreaterThan(count + 3);
  };
  await send('transport/seek', 'i', '0');
  await send('outputs/arm');
  await send('transport/play');
  await more();
  const workers = deviceWorkersOf(show.host.pid);
  expect(workers).toHaveLength(1);
  process.kill(Number(workers[0]), 'SIGKILL');
  await dump.caughtUp();
  await more();

  await show.restart();
  await dump.caughtUp();
  await show.host.run('outputs.arm');
  await show.host.run('transport.play');
  await more();
  await show.host.stop();
  await dump.caughtUp();
  expect(dump.cues()).toEqual(frames.filter((frame) => dump.cues().includes(frame)));
});
