import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { TICKS_PER_SECOND } from '@sequoia/sdk';
import type { Anchor, HostMessage } from '@sequoia/sdk/internal';
import { toBuffer } from 'osc-min';
import { WebSocket } from 'ws';
import { type Figure, figure } from '../figure';
import { percentile } from '../percentile';
import { type Host, withHost, withWindow } from './app';
import { type CueShow, writeCueShow } from './cue-show';
import { type Arrival, askForPriority, type Device, now, withDevice } from './device';

const MS = TICKS_PER_SECOND / 1000;
const EDIT_EVERY_MS = 100;
/** The host saves 1.5 s after an edit, and a save takes a while. */
const LEAST_SAVES = 5;
/** The bare timer sends each packet this long after the cue's own, and so never competes with it. */
const FLOOR_OFFSET_MS = 10;

/** Notes each anchor that the host sends to its windows, and when. */
async function watchAnchors({ url, token }: Host): Promise<{ anchors: [number, Anchor][]; close(): void }> {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/socket`, {
    headers: { Authorization: `Bearer ${token}` },
  });
  await once(socket, 'message');
  const anchors: [number, Anchor][] = [];
  socket.on('message', (text) => {
    const message = JSON.parse(String(text)) as HostMessage;
    if (message.type === 'update' && message.update.anchor?.speed)
      anchors.push([now(), message.update.anchor]);
  });
  return { anchors, close: () => socket.terminate() };
}

const instantOf = ({ clock, position }: Anchor, start: number): number => (clock + start - position) / MS;

/** Moves a section of one track after another by a frame, each as an undo step, until a time. */
async function keepEditing(host: Host, { path, movable }: CueShow, until: number): Promise<void> {
  const saves = new Set<number>();
  for (let n = 0, next = now(); now() < until; n++) {
    const by = Math.floor(n / movable.length) % 2 ? '+1f' : '-1f';
    await host.run('edit.move', { sections: [movable[n % movable.length]], by });
    saves.add(statSync(path).mtimeMs);
    next += EDIT_EVERY_MS;
    await delay(Math.max(0, next - now()));
  }
  if (saves.size <= LEAST_SAVES) throw new Error(`The show was saved only ${saves.size - 1} times`);
}

/** When each packet of a series came. Throws unless each came once, in order. */
function timesOf(arrivals: readonly Arrival[], address: string, count: number): number[] {
  const own = arrivals.filter((one) => one.address === address);
  if (own.length !== count || own.some(({ value }, n) => value !== n))
    throw new Error(`${own.length} of ${count} packets came to ${address}, or they were out of order`);
  return own.map(({ at }) => at);
}

/** Plays the cues, and returns the lateness in milliseconds of each, and of each packet of the bare timer. */
async function play(host: Host, show: CueShow, device: Device): Promise<Record<'cues' | 'floor', number[]>> {
  const { starts } = show;
  const watch = await watchAnchors(host);
  const timer = fork(fileURLToPath(new URL('bare-timer.mjs', import.meta.url)), [String(device.port)], {
    serialization: 'advanced',
    execArgv: [],
  });
  askForPriority(timer);
  try {
    await once(timer, 'message');
    await host.run('outputs.arm');
    await host.run('transport.play');
    while (!watch.anchors[0]) await delay(1);
    const [, first] = watch.anchors[0];
    const floor = starts.map((start, value) => ({
      at: instantOf(first, start) + FLOOR_OFFSET_MS,
      packet: toBuffer({ address: '/bar', args: [{ type: 'integer', value }] }),
    }));
    timer.send(floor);
    await keepEditing(host, show, (floor.at(-1)?.at ?? 0) + 500);
    const arrivals = await device.arrivals();
    // A window that has the sound moves the anchor a little now and then.
    const anchorAt = (time: number): Anchor => watch.anchors.findLast(([at]) => at < time)?.[1] ?? first;
    return {
      cues: timesOf(arrivals, '/cue', starts.length).map(
        (at, n) => at - instantOf(anchorAt(at), starts[n] ?? 0),
      ),
      floor: timesOf(arrivals, '/bar', starts.length).map((at, n) => at - (floor[n]?.at ?? 0)),
    };
  } finally {
    timer.kill();
    watch.close();
  }
}

function lateness(folder: string, inWindow: boolean): ReturnType<typeof play> {
  return withDevice((device) => {
    const home = mkdtempSync(join(folder, 'home-'));
    const show = writeCueShow(home, device.port);
    return withHost(home, show.path, (host) =>
      inWindow ? withWindow(host, () => play(host, show, device)) : play(host, show, device),
    );
  });
}

export async function measureCues(folder: string): Promise<Figure[]> {
  const { cues, floor } = await lateness(folder, false);
  return [
    figure('cue-late-p99', percentile(cues, 0.99), 'ms', 2),
    figure('cue-late-median', percentile(cues, 0.5), 'ms'),
    figure('cue-late-most', percentile(cues, 1), 'ms'),
    figure('cue-late-floor-p99', percentile(floor, 0.99), 'ms'),
  ];
}

/** The same with the editor open on the show, drawing on the same cores. */
export async function measureCuesWithWindow(folder: string): Promise<Figure[]> {
  const { cues, floor } = await lateness(folder, true);
  return [
    figure('cue-window-p99', percentile(cues, 0.99), 'ms'),
    figure('cue-window-floor-p99', percentile(floor, 0.99), 'ms'),
  ];
}
