import { serve, tempFolder } from '../support/host';
import { recordAndPlayBack } from '../support/journey';
import { addressOf, expect, test } from './app';

test('a newcomer records a take, quits, comes back and watches it', async ({ page }) => {
  const home = tempFolder();
  const host = await serve({ home });
  await page.goto(addressOf(host));
  await recordAndPlayBack(page, async () => {
    await host.stop();
    await serve({ home, port: Number(new URL(host.url).port) });
    await page.reload();
    return page;
  });
  expect(page.url()).not.toContain(host.token);
});
