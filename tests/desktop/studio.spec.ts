import { expect } from '@playwright/test';
import { test } from './desktop-app';

test('the packaged app makes a plugin from the native menu, checks its types and reloads it', async ({
  desktop,
}) => {
  const page = await desktop.start();
  const studio = page.getByRole('region', { name: 'Plugin studio' });
  await desktop.clickMenu('studio.new');
  await studio.getByRole('radio').first().click();
  await studio.getByLabel('Name').fill('glow');
  await page.keyboard.press('Enter');
  await expect(studio.getByRole('textbox', { name: 'src/main.ts' })).toBeFocused();
  await page.keyboard.type('console.log(6 * 7, mixer.absent); ');
  await page.keyboard.press('ControlOrMeta+s');
  await expect(studio.getByRole('log')).toContainText(/(host|window) 42/);
  await studio.getByRole('button', { name: /^Problems/ }).click();
  await expect(studio.getByRole('list', { name: 'Problems' })).toContainText("'absent' does not exist");
});
