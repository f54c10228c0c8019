import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from '../support/host';
import { poll, stateOf, windowReady } from '../support/window';
import { addressOf, expect, test } from './app';

test.use({ pictures: false });

test('the default keys have no conflicts, and the keymap changes them', async ({ page, demo }) => {
  const file = join(demo.home, 'keymap.json');
  const hostKeys = async (id) => (await demo.host.get('/api/commands')).find((one) => one.id === id).keys;
  await page.keyboard.press('Control+k');
  await expect(page.locator('.key-conflicts')).toHaveText('No conflicts');

  await page.keyboard.type('transport.toggle');
  await page.keyboard.press('Enter');
  await page.keyboard.press('r');
  await expect(page.locator('.key-prompt')).toContainText('R is taken by');
  await page.keyboard.press('Enter');
  await poll(() => hostKeys('transport.toggle')).toEqual(['R']);
  expect(await hostKeys('record.toggle')).toEqual([]);
  await expect(page.getByRole('listbox', { name: 'Commands' })).toContainText('Changed');
  await page.keyboard.press('Escape');
  await page.keyboard.press('r');
  await poll(() => stateOf(page)).toMatchObject({ recording: false, transport: { playing: true } });
  await page.keyboard.press('r');

  const broken = '{ "version": 1, "keys": [\n{ "key": "f1", "command": "view.ke" }\n] }';
  writeFileSync(file, broken);
  await expect(page.getByRole('alert')).toContainText('line 2: There is no command "view.ke"');
  expect(await hostKeys('record.toggle')).toEqual(['R']);
  await page.keyboard.press('Control+k');
  await expect(page.locator('.squiggly-error')).toBeVisible();
  for (const key of ['ArrowDown', 'End', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'y', 's'])
    await page.keyboard.press(key);
  await expect(page.locator('.suggest-widget .focused')).toContainText('view.keys');
  await page.keyboard.press('Enter');
  expect(readFileSync(file, 'utf8')).toBe(broken);
  await page.keyboard.press('Control+s');
  await expect(page.getByRole('button', { name: 'Keys F1' })).toBeVisible();
});

test('panel sizes and the language outlast a host on another port', async ({ page, demo }) => {
  const width = async () => Math.round((await page.locator('.side-bar').boundingBox()).width);
  const before = await width();
  for (const key of ['F8', 'ArrowRight', 'ArrowRight', 'Escape', 'F6']) await page.keyboard.press(key);
  await poll(width).toBe(before + 32);
  await expect(page.locator('.top-bar')).toBeFocused();
  await page.keyboard.press('F10');
  await page.getByRole('button', { name: '简体中文' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');

  await page.goto('about:blank');
  await demo.host.stop();
  await page.goto(addressOf(await serve(demo)));
  await windowReady(page);
  await expect(page.getByRole('separator', { name: '侧栏宽度' })).toBeVisible();
  expect(await width()).toBe(before + 32);
  await page.keyboard.press('Shift+F8');
  await poll(width).toBe(before);
});
