import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { type Figure, figure } from '../figure';
import { percentile } from '../percentile';
import { seeded } from '../seeded';
import { type Host, withBlindWindow, withHost, withWindow } from './app';
import { type Device, now, withDevice } from './device';

const PRESSES = 200;
const SLOTS = 9;
/** Some six cuts a second, at no regular rate that could fall in step with the drawing. */
const GAP_MS = { least: 100, spread: 80 };
const FRAME_MS = 16.7;

/** When a key was given to the browser, when the page heard of it, and when its packet came. */
interface Press {
  given: number;
  heard: number;
  sent: number;
}

/** Returns the function that gives the times, on this process's clock, at which the page has heard keys go down. */
async function watchKeys(page: Page): Promise<() => Promise<number[]>> {
  const times = await page.evaluateHandle(() => {
    const list: number[] = [];
    addEventListener('keydown', () => list.push(performance.now()), true);
    return list;
  });
  let best = { trip: Infinity, offset: 0 };
  for (let n = 0; n < 40; n++) {
    const asked = now();
    const theirs = await page.evaluate(() => performance.now());
    const trip = now() - asked;
    if (trip < best.trip) best = { trip, offset: asked + trip / 2 - theirs };
  }
  return async () => (await times.jsonValue()).map((time) => time + best.offset);
}

type Ready = (page: Page) => Promise<unknown>;

/** Until the first pictures are done, the window is still starting. */
const drawn: Ready = (page) =>
  page.waitForFunction(() => !document.querySelector('.screen[aria-busy="true"]'), null, { polling: 200 });

/** Records a pass over the demo by its digit keys, with tally going to the device. */
async function punch(host: Host, page: Page, device: Device, ready: Ready): Promise<Press[]> {
  await host.run('object.add', {
    type: 'osc.destination',
    data: { host: '127.0.0.1', port: device.port, tally: 'plain' },
  });
  await host.run('outputs.arm');
  await host.run('transport.seek', { to: '30s' });
  await ready(page);
  const heardTimes = await watchKeys(page);
  await host.run('record.start');
  await delay(3000);
  await host.run('camera.cut', { slot: SLOTS });
  await delay(GAP_MS.least);
  const random = seeded(4);
  const slotOf = (n: number): number => 1 + (n % SLOTS);
  const givenTimes: number[] = [];
  for (let n = 0; n < PRESSES; n++) {
    givenTimes.push(now());
    await page.keyboard.down(String(slotOf(n)));
    await delay(GAP_MS.least / 2);
    await page.keyboard.up(String(slotOf(n)));
    await delay(GAP_MS.least / 2 + GAP_MS.spread * random());
  }
  const { recording } = await host.get<{ recording: boolean }>('/api/state');
  if (!recording) throw new Error('The pass ended before the last key');
  const heard = await heardTimes();
  const tally = (await device.arrivals()).filter(({ address }) => address === '/tally/program');
  return givenTimes.map((given, n) => {
    const sent = tally.find(({ at, value }) => at > given && value === slotOf(n))?.at ?? Infinity;
    if (sent >= (givenTimes[n + SLOTS] ?? Infinity)) throw new Error(`Key ${n + 1} sent no tally`);
    return { given, heard: heard[n] ?? Number.NaN, sent };
  });
}

/** Returns the function that gives a percentile of the time between two points of a press. */
async function timeKeys(
  folder: string,
  open: typeof withWindow,
  ready: Ready,
): Promise<(from: keyof Press, to: keyof Press, share: number) => number> {
  const presses = await withDevice((device) =>
    withHost(mkdtempSync(join(folder, 'home-')), undefined, (host) =>
      open(host, (page) => punch(host, page, device, ready)),
    ),
  );
  return (from, to, share) =>
    percentile(
      presses.map((press) => press[to] - press[from]),
      share,
    );
}

export async function measureKeys(folder: string): Promise<Figure[]> {
  const span = await timeKeys(folder, withWindow, drawn);
  return [
    figure('key-to-device-p99', span('given', 'sent', 0.99), 'ms', FRAME_MS),
    figure('key-to-device-median', span('given', 'sent', 0.5), 'ms'),
    figure('key-to-page-p99', span('given', 'heard', 0.99), 'ms'),
    figure('key-from-page-p99', span('heard', 'sent', 0.99), 'ms'),
  ];
}

/** What is left when the cores needn't draw the stage. */
export async function measureKeysWithoutStage(folder: string): Promise<Figure[]> {
  const span = await timeKeys(folder, withBlindWindow, () => Promise.resolve());
  return [
    figure('key-no-stage-p99', span('given', 'sent', 0.99), 'ms'),
    figure('key-no-stage-median', span('given', 'sent', 0.5), 'ms'),
  ];
}
