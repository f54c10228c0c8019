import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dropFiles, poll } from '../support/window';
import { expect, test } from './app';

/** Eight bars across its 128×32 picture spell each frame's number, the lowest bit first. */
const NUMBERED = readFileSync(join(import.meta.dirname, '../support/numbered-frames.mp4'));

const FAKE_CAMERA = ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'];

test.use({
  launchOptions: [
    ({ launchOptions }, use) => use({ ...launchOptions, args: [...launchOptions.args, ...FAKE_CAMERA] }),
    { scope: 'worker' },
  ],
});

/** What a screen shows: the grey of each bar, the frame that they spell, and the colour above a 4:1 picture. */
function look(canvas) {
  const at = (x, y) => [
    ...canvas.getContext('2d').getImageData(x * canvas.width, y * canvas.height, 1, 1).data,
  ];
  const bars = [0, 1, 2, 3, 4, 5, 6, 7].map((bit) => at((bit + 0.5) / 8, 0.5)[0]);
  const frame = bars.reduce((sum, grey, bit) => sum + (grey > 128 ? 2 ** bit : 0), 0);
  return { bars, frame, above: at(0.3, 0.25).slice(0, 3), sharp: canvas.width === canvas.clientWidth };
}

test('videos and a capture device are cut like the stage, and a dead camera gets a stand-in', async ({
  page,
  demo: { host },
}) => {
  const screen = (kind: string) => page.locator(`.screen[data-kind="${kind}"]`);
  const program = () => screen('program').evaluate(look);
  const slot = (number: number) => page.locator('.shot-slot').nth(number - 1);
  const menu = async (number: number, entry: string) => {
    await page.getByRole('button', { name: `Source and stand-in of slot ${number}` }).click();
    await page.locator('.slot-menu').getByRole('button', { name: entry }).click();
  };

  await dropFiles(slot(1), { 'right.mp4': NUMBERED, 'left.mp4': NUMBERED, 'torn.mp4': 'no video' });
  await expect(slot(3)).toContainText(/torn\.mp4 can't be played: it is damaged/);

  await host.run('transport.seek', { to: '40f' });
  await menu(2, 'Source');
  await page.getByRole('region', { name: 'Source' }).getByLabel('Offset').fill('2');
  await page.keyboard.press('Enter');
  await page.keyboard.press('.');
  await poll(() => screen('preview').evaluate(look)).toMatchObject({ frame: 101 });
  await page.keyboard.press('Escape');

  // The very first picture after the cut is the right one.
  await page.keyboard.press('1');
  await poll(program).toMatchObject({ frame: 40, above: [0, 0, 0], sharp: true });
  await page.keyboard.press('2');
  await expect(slot(2).locator('[data-tally="program"]')).toBeVisible();
  expect(await program()).toMatchObject({ frame: 101 });

  // A quarter of the way from frame 128 of one video to frame 189 of the other.
  const [first, second, third] = (await host.get('/api/cuts')).cuts;
  await host.run('camera.swap', { slot: 1, sections: [first.id] });
  await host.run('camera.swap', { slot: 2, sections: [second.id] });
  await host.run('section.update', { sections: [second.id], dissolve: '60f' });
  await host.run('transport.seek', { to: `${second.in + 15}f` });
  const bit = (frame: number, place: number) => 255 * ((frame >> place) & 1);
  const mixed = [0, 1, 2, 3, 4, 5, 6, 7].map((place) =>
    expect.closeTo(0.75 * bit(second.in + 15, place) + 0.25 * bit(second.in + 76, place), -1),
  );
  await poll(program).toMatchObject({ bars: mixed, above: [0, 0, 0] });

  // From a video to the stage, which shows beside it.
  await host.run('camera.swap', { slot: 5, sections: [second.id] });
  await poll(async () => Math.max(...(await program()).above)).toBeGreaterThan(2);
  expect(await program()).toMatchObject({ frame: second.in + 15, sharp: true });

  // Chromium's fake camera is green.
  await menu(4, 'Source');
  await page.getByLabel('Capture device').selectOption('fake_device_0');
  await host.run('camera.setDevice', { slot: 3, label: 'Card in the van' });
  await host.run('camera.swap', { slot: 3, sections: [third.id] });
  await host.run('transport.seek', { to: `${third.in + 5}f` });
  await expect(page.getByRole('region', { name: 'Program' })).toContainText(
    'Card in the van is not connected',
  );
  await menu(3, 'Close-up');
  const green = { above: [expect.closeTo(0, -2), expect.closeTo(140, -2), expect.closeTo(0, -2)] };
  await poll(program).toMatchObject(green);
  await expect(page.getByRole('status').filter({ hasText: '4 Close-up stands in for 3 Mid' })).toBeVisible();

  await page.goto(`${host.url}/program`);
  await poll(program).toMatchObject({ ...green, sharp: true });
  await host.run('camera.restore');
  await poll(program).toMatchObject({ frame: 0, above: [0, 0, 0] });
  await expect(page.locator('body')).not.toContainText('not connected');
});

test('a source panel that was left open gives up the preview monitor in show mode', async ({
  page,
  demo: { host },
}) => {
  await page.keyboard.press('Alt+Shift+U');
  const panel = page.getByRole('region', { name: 'Source' });
  await expect(panel).toBeVisible();
  await expect(page.getByText('· Virtual stage')).toBeVisible();
  await host.run('show.mode', { on: true });
  await expect(page.getByRole('region', { name: 'Countdown' })).toBeVisible();
  await expect(panel).toHaveCount(0);
  await expect(page.getByText('· Virtual stage')).toHaveCount(0);
});
