import { expect } from '@playwright/test';
import { installLamp, lampShow, listener } from '../support/devices';
import { cleanUp } from '../support/host';
import { command } from '../support/window';
import { test } from './desktop-app';

test.afterAll(cleanUp);

test('a driver runs, is restarted after a crash, outlasts its window, and is disarmed as the app quits', async ({
  desktop,
}) => {
  const udp = await listener();
  installLamp(desktop.home, 'a');
  const page = await desktop.start(lampShow(udp.port, { a: { 3: 'flash', 9: 'die', 3000: 'unseen' } }).show);
  await page.getByRole('button', { name: 'Arm outputs' }).click();
  await expect.poll(() => udp.of('a arm')).toHaveLength(1);
  await page.keyboard.press('Space');
  await expect.poll(() => udp.of('a arm')).toHaveLength(2);

  const window = await desktop.windowOf(page);
  await window.evaluate((one) => one.close());
  await expect.poll(() => window.evaluate((one) => one.isVisible())).toBe(false);
  await command(page, 'transport.seek', { to: '2995f' });
  await expect.poll(() => udp.of('a cue')).toContain('unseen');
  await desktop.quit();
  await expect.poll(() => udp.of('a disarm')).toHaveLength(1);
  expect(udp.of('a cue')).toEqual(['flash', 'unseen']);
});
