import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { demoShow, serve } from '../support/host';
import { clickTrack } from '../support/wav';
import { cutsOf, dropFiles, poll, programMonitor, stateOf, windowReady } from '../support/window';
import { addressOf, expect, test } from './app';

test.use({ pictures: false });

async function answerPicker(page, keys: string, path: string) {
  await page.keyboard.press(keys);
  await expect(page.getByRole('dialog').locator('.file-place')).toContainText('sequoia');
  await page.getByLabel('File name or path').fill(path);
  await page.keyboard.press('Enter');
}

test('a browser saves, opens and adds media', async ({ page, demo }) => {
  await answerPicker(page, 'Control+Shift+S', '第二 版');
  await poll(() => existsSync(join(demo.folder, '第二 版.sequoia.lock'))).toBe(true);

  writeFileSync(join(demo.folder, '安可 曲.wav'), clickTrack({ seconds: 7 }));
  await answerPicker(page, 'Control+i', '安可 曲.wav');
  const setList = page.getByRole('region', { name: 'Set list' });
  await expect(setList.getByRole('button', { name: /安可 曲\s*0:07/, pressed: true })).toBeVisible();

  await dropFiles(page.locator('.set-list'), { 'dropped 歌.wav': clickTrack({ seconds: 1 }) });
  await expect(setList).toContainText('dropped 歌');
  expect(existsSync(join(demo.folder, '第二 版 media', 'dropped 歌.wav'))).toBe(true);

  await answerPicker(page, 'Control+o', demo.show);
  await expect(setList).not.toContainText('安可 曲');
});

test('a damaged show is named and left alone, and its backup opens', async ({ page, demo }) => {
  const cuts = await cutsOf(page);
  await answerPicker(page, 'Control+n', 'Other');
  await expect(page).toHaveTitle(/^Other/);
  const damaged = readFileSync(demo.show).subarray(0, 5000);
  writeFileSync(demo.show, damaged);

  await answerPicker(page, 'Control+o', demo.show);
  await expect(page.getByRole('alert')).toContainText(
    /冬季 live\.sequoia: it is damaged: it breaks off at line \d+/,
  );
  await page.getByRole('button', { name: /Open the backup/ }).click();
  await poll(() => cutsOf(page)).toEqual(cuts);
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(readFileSync(demo.show).equals(damaged)).toBe(true);
});

test('missing music is named, and the rest plays', async ({ page }) => {
  const files = demoShow();
  rmSync(join(files.folder, '冬季 live media'), { recursive: true });
  await page.goto(addressOf(await serve(files)));
  await windowReady(page);
  await expect(page.getByRole('alert')).toContainText(/Missing media: .*Neon Skyline\.wav/);
  await page.keyboard.press('Space');
  await poll(() => programMonitor(page).textContent()).toContain('Crane');
  expect((await stateOf(page)).transport.playing).toBe(true);
});
