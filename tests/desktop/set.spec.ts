import { expect } from '@playwright/test';
import { test } from './desktop-app';

test("the plugins that bundle three's addons load, and a prop is added", async ({ desktop }) => {
  const page = await desktop.start();
  await page.getByRole('button', { name: 'Build the set' }).click();
  await page.getByRole('button', { name: 'Add: Mirror ball' }).click();
  await expect(page.locator('.set-name')).toContainText('Mirror ball');
});
