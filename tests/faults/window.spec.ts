import { setTimeout as delay } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { addressOf, expect, test } from '../browser/app';
import { greetingOf } from '../support/host';
import { poll, windowReady } from '../support/window';
import { clientOf } from './client';
import { HOUR_MS, playingHost } from './probed-host';
import { agrees, listenToMusic } from './window-probe';

/** 80 ms. */
const LARGEST_NUDGE = 19_200;

/** Keeps the page's sockets within reach, lets `shift` set its `Date` off, and draws no stage. */
function rigPage() {
  Object.assign(globalThis, { sockets: [], shift: 0 });
  globalThis.WebSocket = new Proxy(WebSocket, {
    construct: (target, args) => sockets[sockets.push(new target(...args)) - 1],
  });
  const realNow = Date.now;
  Date.now = () => realNow() + shift;
  globalThis.Date = new Proxy(Date, {
    construct: (target, args) => new target(...(args.length ? args : [Date.now()])),
  });
  OffscreenCanvas.prototype.getContext = new Proxy(OffscreenCanvas.prototype.getContext, {
    apply: (real, canvas, args) => (args[0] === 'webgl2' ? null : real.apply(canvas, args)),
  });
}

test('the show plays on through all that befalls its window, which then agrees with it again', async ({
  launchOptions,
}) => {
  test.skip(process.platform === 'win32', 'It needs signals');
  const { host, playsOn, strayCues } = await playingHost();
  const servers = [];
  const errors = [];
  /** In a browser of its own, whose processes are one group. */
  const openWindow = async () => {
    const server = await chromium.launchServer({ ...launchOptions, host: '127.0.0.1' });
    servers.push(server);
    const page = await (await chromium.connect(server.wsEndpoint())).newPage();
    page.on('pageerror', (error) => errors.push(error.message));
    await page.addInitScript(rigPage);
    await page.addInitScript(listenToMusic);
    await page.goto(addressOf(host));
    await windowReady(page);
    return { page, signal: (name) => process.kill(-server.process().pid, name) };
  };
  let changes = 0;
  const goOn = async () => {
    await host.run('marker.add', { name: `Marker ${++changes}` });
    await host.run('camera.cut', { slot: changes });
    await playsOn();
  };

  try {
    const { page, signal } = await openWindow();
    await page.keyboard.press('Escape');
    await expect(page.getByText('Clock: audio')).toBeVisible();
    const { messages } = await clientOf(host);

    await test.step('frozen, while the show follows its sound device', async () => {
      signal('SIGSTOP');
      let answered = false;
      const answer = page.evaluate(() => true).then((yes) => (answered = yes));
      await Promise.all([goOn(), delay(700)]);
      expect(answered).toBe(false);
      signal('SIGCONT');
      await answer;
      // Long enough for it to find that its sound has fallen behind.
      await delay(900);
      await agrees(page, host);
    });

    await test.step('its socket is dropped', async () => {
      await page.evaluate(() => sockets.at(-1).close());
      await goOn();
      await poll(() => page.evaluate(() => sockets.length)).toBe(2);
      await agrees(page, host);
    });

    await test.step('the wall clocks jump', async () => {
      for (const hours of [30, -30]) {
        await page.evaluate((ms) => Object.assign(globalThis, { shift: ms }).shift, hours * HOUR_MS);
        host.shiftClock(-hours * HOUR_MS);
        await goOn();
        await agrees(page, host);
        const slot = hours > 0 ? 8 : 9;
        await page.keyboard.press(String(slot));
        await poll(async () => (await host.get('/api/state')).program.slot).toBe(slot);
      }
    });

    await test.step('killed', async () => {
      signal('SIGKILL');
      await poll(async () => (await greetingOf(host)).status.audio).toBe('no-window');
      await goOn();
      await agrees((await openWindow()).page, host);
    });

    // The sound device may nudge the anchor's clock, and nothing else may move.
    const anchors = messages.flatMap(({ update }) => update?.anchor ?? []);
    for (const [i, anchor] of anchors.slice(1).entries()) {
      expect(anchor).toEqual({ ...anchors[0], clock: anchor.clock });
      expect(Math.abs(anchor.clock - anchors[i].clock)).toBeLessThanOrEqual(LARGEST_NUDGE);
    }
    expect(strayCues()).toEqual([]);
    expect(errors).toEqual([]);
  } finally {
    await Promise.all([...servers.map((server) => server.kill()), host.stop('SIGKILL')]);
  }
});
