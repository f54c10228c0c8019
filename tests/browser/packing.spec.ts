import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { item, smallShow } from '../host/small-show';
import { serve } from '../support/host';
import { FOGGER, install } from '../support/plugins';
import { clickTrack } from '../support/wav';
import { choose, dropFiles, windowReady } from '../support/window';
import { addressOf, expect, test } from './app';

test.use({ pictures: false });

test('a show is relinked and packed, and a dropped zip offers its plugin', async ({ page }) => {
  const files = smallShow((json) =>
    json.objects.push({ ...item('f', 'fog.fogger', { idle: 0 }), name: 'Fogger' }),
  );
  const [plugin, music] = [install(files.home, 'fog', FOGGER), join(files.folder, 'song.wav')];
  writeFileSync(music, clickTrack({ seconds: 1 }));
  const host = await serve(files);
  await host.run('media.add', { path: music });
  mkdirSync(join(files.folder, 'moved'));
  renameSync(music, join(files.folder, 'moved', 'song.wav'));
  await page.goto(addressOf(host));
  await windowReady(page);
  const sheet = page.getByRole('dialog');
  const click = (name) => page.getByRole('button', { name }).click();

  await click('Relink…');
  await click('Search a folder…');
  await click('Choose this folder');
  await expect(sheet).toContainText(/Now at .*moved.song\.wav/);
  await expect(page.getByText('Missing media')).toHaveCount(0);
  await click('Done');

  await choose(page, 'Control+Alt+E', 'zip');
  await sheet.getByRole('button', { name: 'Save' }).click();
  await expect(sheet).toContainText(/Media files1Pluginsfog/);
  await host.run('plugin.remove', { plugin: 'fog' });
  await dropFiles(page.locator('body'), { 'tour.zip': readFileSync(join(files.folder, '小 show.zip')) });
  await expect(sheet).toContainText(/Unpacked to .*shows.tour.*runs with your rights/);
  await page.keyboard.press('Escape');
  expect(existsSync(plugin)).toBe(false);
  await click('Review…');
  await sheet.getByRole('button', { name: 'Install' }).click();
  await expect(sheet.getByRole('button', { name: 'Installed' })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(existsSync(plugin)).toBe(true);
  await host.stop();
});
