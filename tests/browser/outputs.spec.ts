import { lampShow, listener } from '../support/devices';
import { serve } from '../support/host';
import { windowReady } from '../support/window';
import { addressOf, expect, test } from './app';

test.use({ pictures: false });

test('a director arms the outputs, sees what a device was sent and why it is down, and disarms', async ({
  page,
}) => {
  const udp = await listener();
  const host = await serve(lampShow(udp.port, { a: { 3: 'flash', 6: 'unplug', 9: 'lost' } }));
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(addressOf(host));
  await windowReady(page);
  const bar = page.locator('.top-bar');
  await bar.getByRole('button', { name: 'Arm outputs' }).click();
  await expect(bar.getByRole('button', { name: 'Disarm outputs' })).toHaveText('Outputs armed');
  await expect.poll(() => udp.heard).toEqual(['a arm v1', 'a level 0 Jump']);

  await page.keyboard.press('Space');
  const lamps = bar.getByRole('button', { name: 'Outputs', exact: true });
  await expect(lamps).toHaveText('offline');
  await lamps.click();
  const device = page.getByRole('article', { name: 'Lamp a' });
  await expect(device).toContainText('The cable is out');
  await expect(device.getByRole('listitem')).toHaveText([
    /missed: offline/,
    /unplug/,
    /01:00:00:03.*flash.*sent/,
  ]);
  expect(udp.of('a cue')).toEqual(['flash']);
  await device.getByLabel('Send early by').fill('120');
  await page.keyboard.press('Enter');
  await device.getByLabel('Password').fill('open sesame');
  await page.keyboard.press('Enter');
  await expect.poll(() => udp.of('a password')).toEqual(['open sesame']);
  expect((await host.get('/api/state')).devices).toMatchObject([{ latency: 120, password: 'set' }]);
  await expect(bar.getByRole('button', { name: 'Show mode' })).toBeInViewport({ ratio: 1 });

  await page.keyboard.press('Control+.');
  await expect(page.getByText('Nothing is sent until you arm the outputs.')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(device).toBeHidden();
  await page.keyboard.press('Control+Shift+A');
  await expect.poll(async () => (await host.get('/api/state')).armed).toBe(true);
  await page.keyboard.press('Control+Shift+P');
  await page.keyboard.type('half a wo');
  await page.keyboard.press('Control+.');
  await expect.poll(async () => (await host.get('/api/state')).armed).toBe(false);
  await host.stop();
});
