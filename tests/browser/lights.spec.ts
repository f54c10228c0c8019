import { demoShow, serve } from '../support/host';
import { distance, pictureAt, poll, windowReady } from '../support/window';
import { addressOf, expect, test } from './app';

/** The mean of one channel over a picture. */
const mean = (pixels: number[], channel: number) =>
  pixels.reduce((sum, value, i) => sum + (i % 3 === channel ? value : 0), 0) / (pixels.length / 3);

/** The column, of 32, that has gained the most green. */
function greenestColumn(lit: number[], unlit: number[]) {
  const gains = Array(32).fill(0);
  for (let i = 1; i < lit.length; i += 3) gains[Math.floor(i / 3) % 32] += lit[i] - unlit[i];
  return gains.indexOf(Math.max(...gains));
}

test('a light that is added lights the stage, and a cue colours it and turns it to a performer', async ({
  page,
}) => {
  const shaderErrors = [];
  page.on(
    'console',
    (message) =>
      /THREE\./.test(message.text()) && message.type() === 'error' && shaderErrors.push(message.text()),
  );
  const host = await serve(demoShow());
  await page.goto(addressOf(host));
  await windowReady(page);
  // In the intro, program has the whole band in one still shot.
  const picture = () => pictureAt(page, 70);
  const unlit = await picture();

  await page.keyboard.press('Alt+o');
  await page.getByPlaceholder(/^Type to/).fill('Light');
  await page.keyboard.press('Enter');
  await poll(async () => mean(await picture(), 1) - mean(unlit, 1)).toBeGreaterThan(2);
  const own = await picture();

  await page.keyboard.press('Insert');
  await page.getByRole('dialog').getByRole('button', { name: 'Light Light cues', exact: true }).click();
  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  await expect(inspector.getByRole('heading')).toHaveText('Light cue');
  await inspector.getByLabel('Colour', { exact: true }).fill('#00ff00');
  await inspector.getByLabel('Look at').selectOption('Far right');
  await poll(async () => greenestColumn(await picture(), unlit)).toBeGreaterThan(18);

  await page.locator('.row-name').getByText('Light', { exact: true }).click();
  await inspector.getByLabel('Mute').click();
  await poll(async () => distance(await picture(), own)).toBeLessThan(0.5);
  expect(shaderErrors).toEqual([]);
  await host.stop();
});
