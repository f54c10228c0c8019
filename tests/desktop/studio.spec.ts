import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { command } from '../support/window';
import { test } from './desktop-app';

test('the packaged app makes a plugin from the native menu, checks its types and reloads it', async ({
  desktop,
}) => {
  const page = await desktop.startWithDemo();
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

test('the packaged app installs a plugin, and runs its exporter', async ({ desktop }) => {
  const page = await desktop.startWithDemo();
  const written = join(desktop.folder, 'lines.prompt');
  await command(page, 'plugin.add', {
    path: fileURLToPath(new URL('../../examples/prompter', import.meta.url)),
  });
  await command(page, 'prompter.add', { words: 'Good evening' });
  await command(page, 'song.export', { path: written });
  expect(readFileSync(written, 'utf8')).toBe('0 Good evening\n');

  await test.step('it packs the show with that plugin, and with none of the built-in ones', async () => {
    const path = join(desktop.folder, 'packed.zip');
    await command(page, 'show.pack', { path });
    const names: string[] = [];
    unzipSync(readFileSync(path), { filter: ({ name }) => names.push(name) < 0 });
    expect(names.filter((name) => /\.sequoia$|package\.json$/.test(name)).sort()).toEqual([
      'demo plugins/prompter/package.json',
      'demo.sequoia',
    ]);
  });

  await test.step('it renders video in a window of its own, which it then closes', async () => {
    const path = join(desktop.folder, 'two frames.mp4');
    await command(page, 'song.render', { path, from: '40s', to: '1202f', size: '160x90' });
    const video = readFileSync(path);
    // The first table of sample sizes is the pictures', and has their count in its third word.
    expect(video.readUInt32BE(video.lastIndexOf('stsz', video.lastIndexOf('soun')) + 12)).toBe(2);
    const electron = await desktop.electron();
    const windows = () => electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length);
    await expect.poll(windows).toBe(1);
  });
});
