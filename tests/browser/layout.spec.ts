import { smallShow } from '../host/small-show';
import { serve } from '../support/host';
import { poll, stateOf, windowReady } from '../support/window';
import { addressOf, expect, test } from './app';

test('show mode begins with the pictures that the desk had', async ({ page, demo: { host } }) => {
  const lit = () =>
    page.locator('canvas.screen').evaluateAll((screens) =>
      screens.map((screen) => {
        const small = new OffscreenCanvas(32, 18).getContext('2d');
        small.drawImage(screen, 0, 0, 32, 18);
        return small.getImageData(0, 0, 32, 18).data.some((value, i) => i % 4 < 3 && value > 0);
      }),
    );
  const all = Array(12).fill(true);
  await poll(lit).toEqual(all);
  // From here on the stage never finishes a picture.
  await page.evaluate(() => {
    const { prototype } = WebGL2RenderingContext;
    prototype.getSyncParameter = () => prototype.UNSIGNALED;
  });
  await page.setViewportSize({ width: 1600, height: 900 });
  expect(await lit()).toEqual(all);
  await host.run('show.mode', { on: true });
  await expect(page.getByRole('region', { name: 'Countdown' })).toBeVisible();
  await poll(lit).toEqual(all);
});

test.describe(() => {
  test.use({ pictures: false });

  test('the smallest window says that the show is saved', async ({ page, demo: _ }) => {
    await expect(page.getByText('· saved')).toBeVisible();
  });

  test('the shot list comes back from a staging layout that was remembered', async ({ page, demo: _ }) => {
    const list = page.locator('.shot-list-place');
    await page.keyboard.press('Control+Shift+L');
    await expect(list).toBeVisible();
    await page.keyboard.press('F9');
    await expect(list).toBeHidden();
    await poll(() => page.evaluate(async () => (await fetch('/api/remembered')).json())).toMatchObject({
      'sequoia.staging': true,
    });
    await page.reload();
    await windowReady(page);
    await expect(list).toBeHidden();
    await page.keyboard.press('F9');
    await expect(list).toBeVisible();
    await page.keyboard.press('F9');
    await expect(list).toBeHidden();
    await page.getByRole('button', { name: /^Shot list/ }).click();
    await expect(list).toBeVisible();
  });

  test("show mode's countdown and its list agree", async ({ page }) => {
    const host = await serve(smallShow());
    await host.run('transport.seek', { to: '267f' });
    await host.run('show.mode', { on: true });
    await page.goto(addressOf(host));
    await expect(page.locator('.countdown strong')).toHaveText('1.1');
    await expect(page.locator('.next-shots time')).toHaveText(['1.1 s', '42 s']);
  });

  test('show mode lands a camera that is being flown, and the take carries on', async ({ page }) => {
    const host = await serve(smallShow());
    await host.run('transport.seek', { to: '290f' });
    await page.goto(addressOf(host));
    await windowReady(page);
    await page.keyboard.press('Shift+G');
    await expect(page.getByRole('region', { name: 'Program' })).toContainText('Hand-flown');
    await host.run('show.mode', { on: true });
    await expect(page.getByRole('region', { name: 'Countdown' })).toHaveAttribute('data-open', 'false');
    await host.run('transport.play');
    await poll(async () => (await stateOf(page)).program.slot).toBe(2);
    await host.run('show.mode', { on: false });
    await expect(page.getByRole('region', { name: 'Shot designer' })).toBeVisible();
    await expect(page.getByText('Flying on program')).toHaveCount(0);
  });
});
