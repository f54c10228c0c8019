import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { smallShow } from '../host/small-show';
import { serve } from '../support/host';
import { FOGGER, install, MARKER_CSV } from '../support/plugins';
import { command, dropFiles, poll, reachFrame, windowReady } from '../support/window';
import { WORDS } from '../support/words-plugin';
import { addressOf, expect, test } from './app';

test.use({ pictures: false });

/** Whether anything on the timeline is pure magenta. */
const hasMagenta = (page) =>
  page.locator('.timeline .lanes').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).includes(0xffff00ff);
  });

test("a stranger's plugins are recorded, watched, imported and exported from the window", async ({
  page,
}) => {
  const files = smallShow();
  install(files.home, 'fog', FOGGER);
  install(files.home, 'lyric', WORDS);
  const host = await serve(files);
  await page.goto(addressOf(host));
  await windowReady(page);
  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  const monitor = inspector.getByRole('region', { name: 'Evaluation monitor' });
  const sheet = page.getByRole('dialog');

  await test.step('a new object has a track, and its fader records a take', async () => {
    await page.keyboard.press('Alt+O');
    await sheet.getByText('Fogger').click();
    const controls = inspector.getByRole('group', { name: 'Live controls of Fogger' });
    await controls.getByRole('button', { name: 'Record these controls' }).click();
    await expect(controls).toContainText('Press R');
    await page.keyboard.press('r');
    await expect(controls).toContainText('being recorded');
    await reachFrame(page, 1);
    await controls.getByRole('slider', { name: 'Fader' }).fill('0.75');
    await expect(inspector.getByRole('group', { name: /^Live controls/ })).toHaveCount(1);
    await inspector.getByText('Evaluation', { exact: true }).click();
    await monitor.getByLabel('Track to watch').selectOption({ label: 'Fogger · Bursts · Take 1' });
    await expect(monitor.getByRole('list', { name: 'State' })).toHaveText('density0.75');
    await expect(monitor.getByRole('list', { name: 'Sections' })).toHaveText(/Density 0.75.*EEM_Inside1.00/);
    await expect(monitor.getByRole('list', { name: 'Template calls' })).toHaveText(/evaluate×\d+.* ms.*Play/);
    await page.keyboard.press('r');
    await expect(controls).toContainText('Press R');
    await command(page, 'transport.seek', { to: '110s' });
    await expect(monitor).toContainText(/setTemplateSource.*\[\], Jump/);
    await expect(monitor.getByRole('list', { name: 'State' })).toHaveText('density0');
  });

  await test.step('a dropped file is shown first, and read again if the show changes', async () => {
    await dropFiles(page.locator('body'), { 'song.words': '# Verse\n1 Snow\n2 falls' });
    await expect(sheet.getByRole('row', { name: /Words/ })).toHaveText('Words2');
    await expect(sheet).toContainText('Line 1 is a comment');
    const heading = page.locator('.row-name', { hasText: 'Words' });
    await expect(heading).toHaveCount(0);
    await command(page, 'marker.add');
    await page.keyboard.press('Enter');
    await expect(sheet).toContainText('read again');
    await page.keyboard.press('Enter');
    await heading.click();
  });

  await test.step('the song is exported in a chosen format', async () => {
    await page.keyboard.press('Control+Alt+E');
    await sheet.getByText('Word list').click();
    await sheet.getByLabel('File name or path').fill('out');
    await sheet.getByRole('button', { name: 'Save' }).click();
    const out = join(files.folder, 'out.words');
    await poll(() => existsSync(out)).toBe(true);
    expect(readFileSync(out, 'utf8')).toBe('1 Snow\n2 falls\n');
    await expect(sheet).toHaveCount(0);
  });

  await test.step('a reload shows in the timeline and the monitor, and a track that fails says why', async () => {
    expect(await hasMagenta(page)).toBe(false);
    install(files.home, 'lyric', WORDS.replace('label: data.text', "label: 'Sung', color: '#f0f'"));
    await poll(() => hasMagenta(page)).toBe(true);
    await expect(monitor).toContainText('initTemplate');
    await command(page, 'transport.seek', { to: '1.5s' });
    install(files.home, 'lyric', WORDS.replace('/* sing */', "throw new Error('Lost my voice');"));
    await expect(inspector.getByRole('status').first()).toHaveText(
      'Switched off: lyric.words failed: Lost my voice',
    );
  });
  await host.stop();
});

test('the user chooses between plugins that share an extension', async ({ page }) => {
  const files = smallShow();
  install(files.home, 'marks', MARKER_CSV);
  await page.goto(addressOf(await serve(files)));
  await windowReady(page);
  const sheet = page.getByRole('dialog');
  await dropFiles(page.locator('body'), { 'marks.csv': 'Chorus,2' });
  await expect(sheet.getByLabel('Read it as')).toHaveValue('spreadsheets');
  await sheet.getByLabel('Read it as').selectOption({ label: 'Markers' });
  await sheet.getByRole('button', { name: /^Import/ }).click();
  await expect(sheet).toHaveCount(0);

  await page.keyboard.press('Control+Alt+E');
  await expect(sheet.getByText('Shot list (CSV)')).toBeVisible();
  await sheet.getByText('Markers').click();
  const out = join(files.folder, 'out.csv');
  await sheet.getByLabel('File name or path').fill(out);
  await page.keyboard.press('Enter');
  await poll(() => existsSync(out) && readFileSync(out, 'utf8')).toBe('Chorus');
});
