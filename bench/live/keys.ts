import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { type Figure, figure } from '../figure';
import { seeded } from '../seeded';
import { type Host, withHost, withWindow } from './app';
import { type Device, now, withDevice } from './device';
import { percentile } from './percentile';

const PRESSES = 200;
/** Some seven cuts a second, at no regular rate that could fall in step with the drawing. */
const GAP_MS = { least: 100, spread: 80 };
const FRAME_MS = 1000 / 60;

/** Records a pass over the demo by its digit keys. Returns the milliseconds from each press to its tally. */
async function punch(host: Host, page: Page, device: Device): Promise<number[]> {
  await host.run('object.add', {
    type: 'osc.destination',
    data: { host: '127.0.0.1', port: device.port, tally: 'plain' },
  });
  await host.run('outputs.arm');
  await host.run('transport.seek', { to: '30s' });
  // Until the first pictures are done, the window is still starting.
  await page.waitForFunction(() => !document.querySelector('.screen[aria-busy="true"]'), null, {
    polling: 200,
  });
  await host.run('record.start');
  await page.keyboard.press('0');
  await delay(3000);
  const random = seeded(4);
  const presses: { at: number; slot: number }[] = [];
  for (let n = 0; n < PRESSES; n++) {
    const slot = 1 + (n % 9);
    // Before the browser hears of the key, so that the time that it waits for the page counts.
    presses.push({ at: now(), slot });
    await page.keyboard.down(String(slot));
    await delay(GAP_MS.least / 2);
    await page.keyboard.up(String(slot));
    await delay(GAP_MS.least / 2 + GAP_MS.spread * random());
  }
  const { recording } = await host.get<{ recording: boolean }>('/api/state');
  if (!recording) throw new Error('The pass ended before the last key');
  const tally = (await device.arrivals()).filter(({ address }) => address === '/tally/program');
  return presses.map(({ at, slot }, n) => {
    const packet = tally.find((one) => one.at > at && one.value === slot);
    if (!packet || packet.at > (presses[n + 8]?.at ?? Infinity))
      throw new Error(`Key ${n + 1} sent no tally`);
    return packet.at - at;
  });
}

export async function measureKeys(folder: string): Promise<Figure[]> {
  const times = await withDevice((device) =>
    withHost(mkdtempSync(join(folder, 'home-')), undefined, (host) =>
      withWindow(host, (page) => punch(host, page, device)),
    ),
  );
  return [
    figure('key-to-device-p99', percentile(times, 0.99), 'ms', Number(FRAME_MS.toFixed(1))),
    figure('key-to-device-median', percentile(times, 0.5), 'ms'),
  ];
}
