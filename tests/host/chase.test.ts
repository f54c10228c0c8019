import { once } from 'node:events';
import { formatTimecode, parseTimecode } from '@sequoia/sdk';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { systemClock } from '../../electron/host/system-clock';
import { every, lampShow, listener } from '../support/devices';
import { cleanUp, serve } from '../support/host';
import { FRAME, spans } from './small-show';

const THIRTY = { rate: { num: 30, den: 1 }, dropFrame: false };
const CUES = every(5, 0, 900);

let [udp, files, host, socket, timer] = [];
/** The frame that the source was at when the host's clock read `clock`. */
let source: { frame: number; clock: number; sent: number } | undefined;

const state = () => host.get('/api/state');
const until = (read) => expect.poll(async () => read(await state()), { timeout: 20_000, interval: 20 });

function roll(timecode: string): void {
  source = { frame: parseTimecode(timecode, THIRTY), clock: systemClock.now(), sent: 0 };
}

function sendFrames(): void {
  while (source && source.clock + (source.sent + 1) * FRAME < systemClock.now()) {
    const [hours, minutes, seconds, frames] = formatTimecode(source.frame + source.sent, THIRTY)
      .split(':')
      .map(Number);
    const at = source.clock + ++source.sent * FRAME;
    const frame = {
      hours,
      minutes,
      seconds,
      frames,
      dropFrame: false,
      reverse: false,
      start: at - FRAME,
      end: at,
      at,
    };
    if (socket.readyState === WebSocket.OPEN)
      socket.send(JSON.stringify({ type: 'signal', frames: [frame], peak: 0.5 }));
  }
}

async function start(): Promise<void> {
  host = await serve(files);
  const headers = { Authorization: `Bearer ${host.token}` };
  socket = new WebSocket(`${host.url.replace('http', 'ws')}/timecode/socket`, { headers }).on(
    'error',
    () => {},
  );
  await once(socket, 'open');
}

beforeAll(async () => {
  udp = await listener();
  files = lampShow(udp.port, { a: CUES }, ({ songs }) => {
    songs[1].startTimecode = '02:00:00:00';
  });
  await start();
  await host.run('timecode.chase');
  timer = setInterval(sendFrames, 10);
});

afterAll(() => {
  clearInterval(timer);
  return cleanUp();
});

it('refuses settings that are out of range, and records over no range', async () => {
  const refusal = async (id, args) => (await host.attempt(id, args)).body.error;
  expect(await refusal('timecode.settings', { freewheel: -1 })).toMatch(/freewheel/);
  expect(await refusal('timecode.settings', { channel: 2, offset: 'soon' })).toMatch(/"soon" is not a time/);
  expect(await refusal('timecode.settings', { offset: '25:00:00:00' })).toMatch(/at most 24 hours/);
  await host.run('transport.loop', { on: true });
  expect(await refusal('record.start', {})).toMatch(/Switch chase off/);
  await host.run('transport.loop', { on: false });
  expect((await state()).chase).toMatchObject({
    on: true,
    channel: 1,
    freewheel: 2,
    offsetMs: 0,
    lock: 'no-signal',
  });
});

it('waits with a recording for the source, in whichever song that starts, and ends it at a jump', async () => {
  await host.run('record.start');
  expect(await state()).toMatchObject({ recording: true, transport: { playing: false } });
  roll('02:00:20:00');
  await until(({ transport }) => transport.frame).toBeGreaterThan(610);
  await host.run('camera.cut', { slot: 5 });
  expect((await host.attempt('transport.pause')).body.error).toMatch(/take the clock back/);
  const { frame } = (await state()).transport;
  await until(({ transport }) => transport.frame).toBeGreaterThan(frame + 3);
  roll('02:01:30:00');
  await until(({ recording }) => recording).toBe(false);
  expect(await state()).toMatchObject({ song: 'Encore', take: 'Take 2', transport: { playing: true } });
  const cuts = spans(await host.get('/api/cuts'));
  expect(cuts.map(([camera]) => camera)).toEqual(['A1', 'A2', 'A5', 'A2', 'A3']);
  expect(cuts[2][1]).toBeGreaterThan(610);

  await host.run('record.toggle');
  expect((await state()).take).toBe('Take 3');
  await host.run('record.toggle');
  expect((await state()).transport).toMatchObject({ playing: true, speed: 1 });
});

it('in show mode, chases again after a crash and repeats no cue until the source goes back to the top', async () => {
  await host.run('timecode.settings', { freewheel: 20, tolerance: 2 });
  roll('00:59:00:00');
  await until(({ song, take }) => [song, take]).toEqual(['第一首 歌', 'Take 1']);
  await host.run('outputs.arm');
  await host.run('show.mode', { on: true });
  roll('00:59:59:20');
  const sent = () => udp.of('a cue').map(Number);
  await expect.poll(sent, { timeout: 20_000 }).toContain(15);
  await host.stop('SIGKILL');
  await start();
  await until(({ clock, armed }) => [clock, armed]).toEqual(['timecode', true]);
  const before = sent().length;
  await expect.poll(() => sent().length, { timeout: 20_000 }).toBeGreaterThan(before + 1);
  expect(sent().slice(0, 4)).toEqual([0, 5, 10, 15]);
  expect(sent()).toEqual([...new Set(sent())]);
  roll('00:59:59:20');
  await expect.poll(() => sent().filter((cue) => cue === 0), { timeout: 20_000 }).toHaveLength(2);
});
