import { setTimeout as delay } from 'node:timers/promises';
import { addressOf, expect, test } from '../browser/app';
import { listener } from '../support/devices';
import { poll, windowReady } from '../support/window';
import { SHORT } from './length';
import { watchResources } from './page-resources';
import { probedHost } from './probed-host';
import { soakShow, writeLamp } from './soak-show';
import { agrees, listenToMusic, soundAgrees } from './window-probe';

const ROUNDS = SHORT ? 2 : 20;
const ROUND_MS = SHORT ? 0 : 30_000;
/** Code is compiled, and the rewind history and the host's store of old versions fill, before this round. */
const SETTLED = SHORT ? 0 : 6;

/** By how much each may grow from then on. In the full run, one that is lost in each round grows by 13. */
const MOST_GROWTH = {
  hostMb: 3,
  hostHandles: 8,
  workerMb: 3,
  workerHandles: 8,
  pageMb: 4,
  nodes: 100,
  listeners: 10,
  glBuffers: 4,
  glTextures: 2,
  glPrograms: 2,
  glShaders: 2,
  glFramebuffers: 2,
  glRenderbuffers: 2,
  glVertexArrays: 4,
  glSyncs: 2,
  videos: 0,
};

const grown = (before, after) =>
  Object.keys(MOST_GROWTH).filter((key) => !(after[key] - before[key] <= MOST_GROWTH[key]));

/** The first as in the desktop app. The switch replaces Playwright's own, so the rest keep the browser off the network. */
const FEATURES_OFF = 'LocalCompileHints,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled';

test.use({
  viewport: SHORT ? { width: 900, height: 600 } : { width: 1280, height: 720 },
  launchOptions: [
    ({ launchOptions }, use) =>
      use({ ...launchOptions, args: [...launchOptions.args, `--disable-features=${FEATURES_OFF}`] }),
    { scope: 'worker' },
  ],
});

test('a window that plays through reloads and song changes keeps time, and holds no more than it did', async ({
  page,
}) => {
  test.setTimeout(ROUNDS * 60_000 + 120_000);
  const udp = await listener();
  const files = soakShow(udp.port);
  const host = await probedHost(files);
  const resources = await watchResources(page);
  await page.addInitScript(listenToMusic);
  await page.goto(addressOf(host));
  await windowReady(page);
  await host.run('outputs.arm');
  await poll(() => [udp.of('a arm').length, udp.of('b arm').length]).toEqual([1, 1]);
  const { pid } = await host.memory('a');

  const videos = () => page.evaluate(() => counted().videos);
  const play = async (song) => {
    await host.run('transport.pause');
    await host.run('song.select', { song });
    await host.run('transport.play');
  };
  const reload = async (version, options?) => {
    writeLamp(files.home, version, options);
    await poll(() => udp.of('b arm').at(-1)).toBe(`v${version}`);
    await poll(() => page.evaluate(() => globalThis.drawnVersion)).toBe(version);
  };
  const measure = async () => {
    const [own, worker, inPage] = await Promise.all([host.memory(), host.memory('a'), resources()]);
    expect(worker.pid, 'the worker has not been restarted').toBe(pid);
    return {
      hostMb: own.held,
      hostResident: own.resident,
      hostHandles: own.handles,
      workerMb: worker.held,
      workerResident: worker.resident,
      workerHandles: worker.handles,
      ...inPage,
    };
  };

  const samples = [];
  for (let round = 1; round <= ROUNDS; round++) {
    const due = performance.now() + ROUND_MS;
    await play('second');
    await poll(videos).toBeGreaterThan(0);
    await page.keyboard.press(String(1 + (round % 9)));
    await delay(ROUND_MS / 5 + 300);
    await host.run('replay.start', { seconds: 0.3, speed: 0.01 });
    await poll(videos).toBeGreaterThan(1);
    await host.run('replay.stop');
    await play('first');
    await host.run('song.remove', { song: 'second' });
    await reload(round);
    await poll(videos).toBe(0);
    // The same camera each time, as what is out of its sight may not be on the GPU yet.
    await page.keyboard.press('1');
    await delay(Math.max(0, due - performance.now()));
    const clockMs = await agrees(page, host);
    const soundMs = SHORT ? 0 : await soundAgrees(page);
    samples.push({ ...(await measure()), clockMs, soundMs });
    await host.run('edit.undo');
  }

  const row = (key) => `${key}: ${samples.map((sample) => Number(sample[key].toFixed(1))).join(' ')}`;
  if (!SHORT) console.log(Object.keys(samples[0]).map(row).join('\n'));
  // Some are held for a moment, by a picture or a request that is under way. A leak never goes down again.
  await host.run('song.remove', { song: 'second' });
  await poll(async () => grown(samples[SETTLED], await measure())).toEqual([]);
  const { devices } = await host.get('/api/state');
  for (const lamp of ['a', 'b']) {
    const cues = udp.of(`${lamp} cue`).map(Number);
    const skipped = cues.map((frame, i) => (frame === 0 ? 0 : (frame - cues[i - 1]) / 3 - 1));
    expect(cues.filter((frame) => frame === 0)).toHaveLength(ROUNDS * 2);
    expect(Math.min(...skipped), 'no cue comes twice').toBe(0);
    // On a busy machine a reloaded worker may be too slow to take over, and must then own up.
    const excused = lamp === 'b' ? devices.find(({ id }) => id === lamp).missed : 0;
    expect(skipped.reduce((sum, count) => sum + count)).toBeLessThanOrEqual(excused);
  }

  await test.step('control: a plugin that leaks is noticed by every measure', async () => {
    await reload(ROUNDS + 1, { leaky: true });
    await poll(async () => grown(samples[SETTLED], await measure())).toEqual(Object.keys(MOST_GROWTH));
  });
  await host.stop('SIGKILL');
});
