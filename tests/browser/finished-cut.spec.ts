import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sequoia } from '../support/host';
import { clickTrack } from '../support/wav';
import { cutsOf, poll, reachFrame, stateOf } from '../support/window';
import { expect, test } from './app';

test.use({ pictures: false });

/** At 150 bpm and 30 fps a beat is 12 frames and a bar 48. The first downbeat is on frame 6. */
const SONG = { seconds: 6.6, bpm: 150, offset: 0.2 };
const barFrame = (bar) => 6 + (bar - 1) * 48;

test('from an empty show and an audio file to a finished cut, with no mouse', async ({ page, demo }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  /** Opens a form with a key, types into it, and sends it. */
  const answer = async (key, text = '') => {
    await press(key);
    await expect(page.getByRole('dialog').locator(':focus')).toBeVisible();
    await expect(page.getByRole('dialog').locator('[type="submit"]:disabled')).toHaveCount(0);
    await page.keyboard.type(text);
    await press('Enter');
    await expect(page.getByRole('dialog')).toBeHidden();
  };
  const record = async (key, take, punches) => {
    await press(key);
    await poll(() => stateOf(page)).toMatchObject({ recording: true, take });
    for (const [frame, digit] of punches) {
      await reachFrame(page, frame);
      await press(digit);
    }
    await poll(async () => (await stateOf(page)).recording).toBe(false);
  };
  const column = async (name) => (await cutsOf(page)).map((cut) => cut[name]);
  const markBars = async (from, to) => {
    await answer('Control+g', `bar ${from}`);
    await press('i');
    await answer('Control+g', `bar ${to}`);
    await press('o');
  };

  writeFileSync(join(demo.folder, '新歌.wav'), clickTrack(SONG));
  await answer('Control+n', 'My show');
  await expect(page).toHaveTitle(/^My show/);
  await press('Control+i');
  await page.getByRole('dialog').getByRole('button', { name: '新歌.wav' }).dblclick();
  await poll(async () => (await stateOf(page)).song).toBe('新歌');
  await page.evaluate(() =>
    addEventListener('pointerdown', () => reportError(new Error('The mouse was used')), true),
  );

  await press('Alt+b');
  await expect(page.getByText('150 bpm · 30 fps')).toBeVisible();
  await answer('Alt+Shift+R', '0');

  await record('r', 'Take 1', [
    [20, '2'],
    [116, '3'],
  ]);
  await record('r', 'Take 2', [
    [20, '4'],
    [116, '5'],
  ]);
  await record('r', 'Take 3', [
    [20, '6'],
    [116, '7'],
  ]);
  expect(await column('camera')).toEqual(['Wide', 'Crane', 'Orbit']);

  await markBars(4, 5);
  await record('Shift+R', 'Take 4', [[barFrame(4) + 14, '9']]);
  expect(await column('camera')).toEqual(['Wide', 'Crane', 'Orbit', 'Handheld']);

  await markBars(2, 3);
  await answer('e', 'Take 2');
  await markBars(3, 4);
  await answer('e', 'Take 1');
  expect((await stateOf(page)).take).toBe('Final');
  const rough = await cutsOf(page);
  expect(rough.map((cut) => cut.camera)).toEqual([
    'Wide',
    'Crane',
    'Close-up',
    'Full',
    'Mid',
    'Orbit',
    'Handheld',
  ]);
  expect([2, 3, 5].map((i) => rough[i].in)).toEqual([2, 3, 4].map(barFrame));

  await press('Alt+x');
  await answer('Alt+q');
  const tight = await column('in');
  expect(tight.slice(1).map((frame) => (frame - 6) % 12)).toEqual([0, 0, 0, 0, 0, 0]);
  expect(tight).not.toEqual(rough.map((cut) => cut.in));

  await answer('Control+g', 'shot 3');
  await press('>', ',', ',');
  await poll(async () => (await column('in'))[2]).toBe(barFrame(2) + 10);
  await press('Shift+ArrowRight', 'Shift+ArrowRight', 'Control+/', 'Alt+Digit0');
  await poll(() => column('camera')).toContain('Top');
  await answer('F2', '终版');

  const { stdout } = sequoia(
    demo.home,
    'cuts',
    join(demo.folder, 'My show.sequoia'),
    '--take',
    '终版',
    '--json',
  );
  expect(JSON.parse(stdout).cuts.map((cut) => [cut.camera, cut.in])).toEqual([
    ['Wide', 0],
    ['Crane', tight[1]],
    ['Close-up', barFrame(2) + 10],
    ['Top', barFrame(2) + 24],
    ['Full', barFrame(3)],
    ['Mid', tight[4]],
    ['Orbit', barFrame(4)],
    ['Handheld', tight[6]],
  ]);
});
