import { expect } from '@playwright/test';
import { installLamp, lampShow, listener } from '../support/devices';
import { cleanUp } from '../support/host';
import { test } from './desktop-app';

test.afterAll(cleanUp);

test('a driver runs, is restarted after a crash, and is disarmed as the app quits', async ({ desktop }) => {
  const udp = await listener();
  installLamp(desktop.home, 'a');
  const page = await desktop.start(lampShow(udp.port, { a: { 3: 'flash', 9: 'die' } }).show);
  await page.getByRole('button', { name: 'Arm outputs' }).click();
  await expect.poll(() => udp.of('a arm')).toHaveLength(1);
  await page.keyboard.press('Space');
  await expect.poll(() => udp.of('a arm')).toHaveLength(2);
  await desktop.quit();
  await expect.poll(() => udp.of('a disarm')).toHaveLength(1);
  expect(udp.of('a cue')).toEqual(['flash']);
});
