import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from './desktop-app';

test("the plugins that bundle three's addons load, and a prop is added", async ({ desktop }) => {
  const page = await desktop.startWithDemo();
  // Without its own copy, an app that was packaged inside the repository would find the repository's.
  const resources = await desktop.app.evaluate(() => process.resourcesPath);
  expect(existsSync(join(resources, 'node_modules/three/package.json'))).toBe(true);
  await page.getByRole('button', { name: 'Build the set' }).click();
  await page.getByRole('button', { name: 'Add: Mirror ball' }).click();
  await expect(page.locator('.set-name')).toContainText('Mirror ball');
});
