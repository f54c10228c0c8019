import { expect } from '@playwright/test';
import { test } from './desktop-app';

test('the program window draws, follows a cut, and has no bridge', async ({ desktop }) => {
  const editor = await desktop.startWithDemo();
  const opening = desktop.app.waitForEvent('window');
  await desktop.clickMenu('view.program');
  const program = await opening;
  await expect(program).toHaveTitle(/^Program/);
  expect(await program.evaluate(() => 'sequoiaShell' in window)).toBe(false);

  const shown = await desktop.windowOf(program);
  const picture = (): Promise<number[]> =>
    shown.evaluate(async (window) => [
      ...(await window.capturePage()).resize({ width: 32, height: 18 }).toBitmap(),
    ]);
  await expect.poll(async () => new Set(await picture()).size).toBeGreaterThan(50);

  const before = await picture();
  const meanChange = async (): Promise<number> =>
    (await picture()).reduce((sum, level, i) => sum + Math.abs(level - (before[i] ?? 0)), 0) / before.length;
  await editor.keyboard.press('4');
  await expect.poll(meanChange).toBeGreaterThan(10);

  await desktop.clickMenu('view.crew');
  await editor.getByRole('checkbox', { name: 'Timecode' }).check();
  await editor.getByRole('button', { name: 'Open in a window' }).click();
  await expect(program.getByRole('main')).toHaveText('01:00:00:00');
});

test('the editor goes nowhere else, and is granted nothing it does not need', async ({ desktop }) => {
  const page = await desktop.startWithDemo();
  const address = page.url();
  // The host's own API stands in for another site.
  expect(await page.evaluate(() => open('/api/state') === null)).toBe(true);
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');

  const shown = await desktop.windowOf(page);
  const prevented = await shown.evaluate(
    ({ webContents }) =>
      new Promise((answer) => {
        webContents.once('will-navigate', (event: Electron.Event) => answer(event.defaultPrevented));
        void webContents.executeJavaScript('location.assign("/api/state")');
      }),
  );
  expect(prevented).toBe(true);
  expect(page.url()).toBe(address);
});
