import { expect, type Page } from '@playwright/test';
import {
  cutsOf,
  distance,
  pictureAt,
  poll,
  programMonitor,
  programPixels,
  reachFrame,
  stateOf,
  watchDigits,
  windowReady,
} from './window';

const PUNCHES = [
  { keys: ['z', '4'], camera: 'Close-up', target: 'Far left' },
  { keys: ['g', '1'], camera: 'Wide', target: null },
  { keys: ['b', '3'], camera: 'Mid', target: 'Far right' },
];

/**
 * A newcomer's first minute with the demo concert: record a take with real key presses, come back to it
 * through `reopen`, and play it. Returns the page that `reopen` gave.
 */
export async function recordAndPlayBack(first: Page, reopen: () => Promise<Page>): Promise<Page> {
  await windowReady(first);
  await expect(first.getByRole('region', { name: 'Three keys to try' })).toBeVisible();
  const demo = await cutsOf(first);
  const digitTimes = await watchDigits(first);

  await first.keyboard.press('r');
  await expect(first.getByRole('button', { name: /^Take 2/ }).first()).toBeVisible();
  let frame = 0;
  for (const { keys, camera } of PUNCHES) {
    await reachFrame(first, frame + 40);
    for (const key of keys) await first.keyboard.press(key);
    await expect(programMonitor(first)).toContainText(camera);
    frame = await reachFrame(first, 0);
  }
  await reachFrame(first, frame + 40);
  await first.keyboard.press('r');
  await poll(async () => (await stateOf(first)).recording).toBe(false);
  expect(await stateOf(first)).toMatchObject({ take: 'Take 2', transport: { playing: false, frame: 0 } });

  const cuts = await cutsOf(first);
  const punched = cuts.slice(1, 4);
  expect(cuts[0]).toMatchObject({ camera: demo[0].camera, in: 0 });
  expect(punched).toMatchObject(PUNCHES.map(({ camera, target }) => ({ camera, target })));
  // Each cut is on the frame nearest to its key, so two are as far apart as their keys, to within a frame.
  const times = await digitTimes();
  for (const i of [1, 2]) {
    expect(Math.abs(punched[i].in - punched[0].in - ((times[i] - times[0]) * 30) / 1000)).toBeLessThan(1.2);
  }
  // The rest of the song is the take that was there before, with no hole.
  expect(cuts.slice(1).map((cut) => cut.in)).toEqual(cuts.slice(0, -1).map((cut) => cut.out));
  expect(cuts.at(-1)).toMatchObject({ camera: demo.at(-1).camera, in: demo.at(-1).in, out: demo.at(-1).out });

  const page = await reopen();
  await windowReady(page);
  expect(await cutsOf(page)).toEqual(cuts);

  const middles = [];
  for (const cut of punched) {
    const before = await pictureAt(page, cut.in - 1);
    const on = await pictureAt(page, cut.in);
    const after = await pictureAt(page, cut.in + 1);
    expect(distance(before, on), `the picture changes on frame ${cut.in}`).toBeGreaterThan(
      3 * distance(on, after),
    );
    middles.push(await pictureAt(page, cut.in + 20));
  }

  await page.keyboard.press('Home');
  await page.keyboard.press('Space');
  for (const [i, cut] of punched.entries()) {
    await poll(() => programMonitor(page).textContent()).toContain(
      `Shot ${cut.number}${cut.slot} ${cut.camera}`,
    );
    const nearest = async () => {
      const now = await programPixels(page);
      const distances = middles.map((picture) => distance(picture, now));
      return distances.indexOf(Math.min(...distances));
    };
    await poll(nearest).toBe(i);
  }
  await page.keyboard.press('Space');
  await poll(async () => (await stateOf(page)).transport.playing).toBe(false);
  return page;
}
