import { gaugeShow } from '../support/gauge-plugin';
import { serve } from '../support/host';
import { dropFiles, windowReady } from '../support/window';
import { addressOf, expect, test } from './app';

test.use({ pictures: false });

test("a window shows a file while it loads, what comes of it, and a dropped file's fault", async ({
  page,
}) => {
  const host = await serve(gaugeShow('12'));
  let release: () => void;
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route('**/readings/**', (route) => held.then(() => route.continue()));
  await page.goto(addressOf(host));
  await windowReady(page);
  const loading = page.getByRole('list', { name: 'Files that are loading' });
  const row = (name) => page.locator('.row-name', { hasText: name });
  await expect(loading).toContainText('dial.lvl');
  await row('Dial').click();
  release();
  await expect(row('Dial')).toHaveAttribute('title', '12 is off the scale');
  await expect(page.getByRole('status').filter({ hasText: '12 is off the scale' })).toBeVisible();
  await expect(loading).toHaveCount(0);

  const drop = async (onto, name, text) => {
    const { y, height } = await row(onto).boundingBox();
    await dropFiles(page.locator('.lanes'), { [name]: text }, { clientY: y + height / 2 });
  };
  await drop('Cameras', 'two.lvl', '2');
  await expect(page.getByText('two holds 2 for Cameras')).toBeVisible();
  await drop('Dial', 'two.lvl', '2');
  await expect(page.getByText('two holds 2 for Dial')).toBeVisible();
  await drop('Dial', 'blank.lvl', '');
  const cause = /blank\.lvl can't be read: it is empty/;
  await expect(page.getByRole('alert')).toHaveText(cause);
  await expect(row('blank')).toHaveAttribute('title', cause);
  await host.stop();
});
