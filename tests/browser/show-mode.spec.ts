import { smallShow } from '../host/small-show';
import { serve } from '../support/host';
import { install, plugin, view } from '../support/plugins';
import { poll, stateOf, windowReady } from '../support/window';
import { addressOf, expect, test } from './app';

test.use({ pictures: false });

const STRAY = 'Space k j l Home End ArrowLeft ArrowUp PageUp PageDown r u y Shift+Y F5 Alt+1 Control+z F7';

test('no stray key or click stops the song, and the director takes over with one', async ({ page }) => {
  const files = smallShow();
  const stop = `builder.registerCommand('careless.stop', {
    title: 'Stop it', keys: [{ key: 'F7' }], inShow: true, run: (_, { run }) => run('transport.pause') });`;
  install(files.home, 'careless', { 'main.ts': plugin(''), 'view.ts': view(stop) });
  const host = await serve(files);
  await page.addInitScript(() => {
    window.wakeLocks = 0;
    navigator.wakeLock.request = async () => {
      window.wakeLocks++;
      return { release: () => window.wakeLocks-- };
    };
  });
  await page.goto(addressOf(host));
  await windowReady(page);
  const { keyboard } = page;
  const state = () => poll(() => stateOf(page));
  const question = page.getByRole('alert', { name: 'Confirmation' });
  const countdown = page.getByRole('region', { name: 'Countdown' });

  await page.getByRole('button', { name: 'Show mode' }).click();
  await expect(countdown).toContainText('To shot 210.020 beats');
  await expect(page.getByRole('dialog', { name: 'Preflight' })).toBeVisible();
  await keyboard.press('Escape');
  await expect(page.getByRole('region', { name: 'Timeline' })).toHaveCount(0);
  await expect(page.getByRole('button', { name: /^(Record|Design|History)/ })).toHaveCount(0);
  expect(await page.evaluate(() => window.wakeLocks)).toBe(1);

  await keyboard.press('PageDown');
  await state().toMatchObject({ song: 'Encore' });
  await host.run('transport.seek', { to: '1500f' });
  await host.run('outputs.arm');
  await keyboard.press('Space');
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
  await page.getByRole('button', { name: /第一首/ }).click();
  await expect(question).toContainText('Cue 第一首 歌?');
  for (const key of STRAY.split(' ')) await keyboard.press(key);
  await expect(question).toContainText('Pause?');

  await keyboard.press('7');
  await state().toMatchObject({ program: { slot: 7 } });
  expect(await stateOf(page)).toMatchObject({
    song: 'Encore',
    transport: { playing: true, speed: 1 },
    recording: false,
    rewind: { rewinding: false, replay: null },
  });
  expect((await stateOf(page)).transport.frame).toBeGreaterThan(1500);
  await keyboard.press('h');
  await expect(countdown).toContainText('Held');
  await keyboard.press('Escape');
  await expect(countdown).not.toContainText('Held');
  await keyboard.press('`');
  await state().toMatchObject({ program: { slot: 10 } });
  await expect(countdown).toContainText('Held');
  await keyboard.press('Escape');
  await keyboard.press('Control+.');
  await state().toMatchObject({ program: { slot: 3 }, armed: false, transport: { playing: true } });

  await keyboard.press('Space');
  await keyboard.press('Control+y');
  await state().toMatchObject({ transport: { playing: false } });
  await page.getByRole('button', { name: 'Show mode' }).dblclick();
  await expect(question).toContainText('Leave show mode?');
  await question.getByRole('button', { name: 'Yes' }).click();
  await expect(page.getByRole('region', { name: 'Takes' })).toContainText(/As-run.*5 cuts/);
  expect(await page.evaluate(() => window.wakeLocks)).toBe(0);
});
