import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { command } from '../support/window';
import { test } from './desktop-app';

test('the packaged app makes a plugin in the studio, installs another, and runs its exporter', async ({
  desktop,
}) => {
  const page = await desktop.start();
  const studio = page.getByRole('region', { name: 'Plugin studio' });
  await page.keyboard.press('ControlOrMeta+Shift+E');
  await expect(studio.getByRole('radio')).toHaveCount(5);
  await page.keyboard.type('Glow');
  await page.keyboard.press('Enter');
  await expect(studio.getByRole('textbox', { name: 'src/main.ts', exact: true })).toBeFocused();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.insertText('level.nonsense();');
  await studio.getByRole('button', { name: /^Problems/ }).click();
  await expect(studio).toContainText(/Property 'nonsense' does not exist on type 'ZodNumber'/, {
    timeout: 60_000,
  });
  await page.keyboard.press('ControlOrMeta+s');
  await expect(studio).toContainText('level.nonsense is not a function');

  const written = join(desktop.folder, 'lines.prompt');
  await command(page, 'plugin.add', {
    path: fileURLToPath(new URL('../../examples/prompter', import.meta.url)),
  });
  await command(page, 'prompter.add', { words: 'Good evening' });
  await command(page, 'song.export', { path: written });
  expect(readFileSync(written, 'utf8')).toBe('0 Good evening\n');
});
