import { smallShow, withCast } from '../host/small-show';
import { serve } from '../support/host';
import { programMonitor, reachFrame, windowReady } from '../support/window';
import { addressOf, expect, test } from './app';

test.use({ pictures: false });

test('a live performer is shown, recorded by R, watched back, and held in a dropout', async ({ page }) => {
  const host = await serve(smallShow(withCast));
  await page.goto(addressOf(host));
  await windowReady(page);
  const send = (value) => host.run('input.send', { object: 'ann', input: 'capture', value });
  const tag = page.getByRole('list', { name: 'Motion capture' }).getByRole('listitem').nth(1);
  const arm = page.getByRole('button', { name: 'Arm Ann for recording' });
  await expect(arm).toHaveAttribute('aria-pressed', 'false');

  let streaming = true;
  const sender = (async () => {
    while (streaming) {
      await send({ hips: [0, 1, 0] });
      await page.waitForTimeout(30);
    }
  })();
  await expect(tag).toHaveText('AnnLive');
  await expect(arm).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Control+Alt+R');
  await expect(tag).toHaveText('AnnLive, recording');
  await reachFrame(page, 10);
  await page.keyboard.press('R');
  await expect(tag).toHaveText('AnnTake; live is hidden');
  await page.keyboard.press('Alt+E');
  await expect(tag).toHaveText('AnnLive');

  streaming = false;
  await sender;
  await expect(tag).toHaveText('AnnNo signal: pose held');
  await expect(programMonitor(page)).not.toContainText('No signal');
  await page.getByRole('button', { name: 'Ann Take 1' }).click();
  await page.getByRole('button', { name: 'Let go' }).click();
  await expect(tag).toHaveCount(0);
  await host.stop();
});
