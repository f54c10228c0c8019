import { expect } from '@playwright/test';
import { every, installLamp, lampShow, listener } from '../support/devices';
import { test } from './desktop-app';

test('a show runs on through a slip, a closed window and a killed host', async ({ desktop }) => {
  const udp = await listener();
  installLamp(desktop.home, 'a');
  const page = await desktop.start(lampShow(udp.port, { a: every(3, 0, 3600) }).show);
  const electron = await desktop.electron();
  const window = await desktop.windowOf(page);
  const shell = () =>
    electron.evaluate(({ BrowserWindow, Menu, powerSaveBlocker }) => ({
      awake: [0, 1].some((id) => powerSaveBlocker.isStarted(id)),
      opens: Menu.getApplicationMenu()?.getMenuItemById('file.open')?.enabled,
      visible: BrowserWindow.fromId(1)?.isVisible(),
    }));
  const moreCues = async () => {
    const before = udp.of('a cue').length;
    await expect.poll(() => udp.of('a cue').length).toBeGreaterThan(before + 3);
  };
  expect(await shell()).toEqual({ awake: false, opens: true, visible: true });
  await page.getByRole('button', { name: 'Arm outputs' }).click();
  await page.getByRole('button', { name: 'Show mode' }).click();
  await expect.poll(shell).toEqual({ awake: true, opens: false, visible: true });
  await page.keyboard.press('Space');
  await moreCues();

  const question = page.getByRole('alert', { name: 'Confirmation' });
  await desktop.clickMenu('quit');
  await expect(question).toContainText('Quit');
  await window.evaluate((one) => one.close());
  await expect(question).toContainText('Close the window');
  await page.keyboard.press('Control+y');
  await expect.poll(shell).toMatchObject({ visible: false });
  await moreCues();

  process.kill(await desktop.hostPid(), 'SIGKILL');
  await expect.poll(() => udp.of('a arm').length).toBeGreaterThan(1);
  await moreCues();
  expect(await desktop.state()).toMatchObject({ showMode: true, armed: true, transport: { playing: true } });
  expect(udp.of('a cue')).toEqual([...new Set(udp.of('a cue'))]);
});
