import { writeFileSync } from 'node:fs';
import { addressOf, expect, test } from '../browser/app';
import { readJson, smallShow } from '../host/small-show';
import { serve } from '../support/host';
import { windowReady } from '../support/window';
import { CAN_MOUNT, onSmallDisk, unmountAll } from './small-disk';

test.use({ pictures: false });
test.afterAll(unmountAll);

test('the window tells of a full disk, a read-only one and a changed file, and of their end', async ({
  page,
}, info) => {
  test.skip(!CAN_MOUNT, 'It needs Linux, and leave to mount');
  const disk = onSmallDisk(smallShow());
  const host = await serve(disk);
  await page.goto(addressOf(host));
  await windowReady(page);
  const told = async (name, text) => {
    const banner = page.getByRole('alert').filter({ hasText: text });
    await expect(banner).toBeVisible();
    await expect(page.getByText('· not saved')).toBeVisible();
    await page.screenshot({ path: info.outputPath(`${name}.png`) });
    return banner;
  };
  const saved = async (banner) => {
    await page.keyboard.press('ControlOrMeta+s');
    await expect(page.getByText('· saved')).toBeAttached();
    await expect(banner).toHaveCount(0);
  };
  for (const [cause, spoil, mend] of [
    ['full', disk.fill, disk.makeRoom],
    ['read-only', disk.protect, disk.unprotect],
  ]) {
    spoil();
    await page.keyboard.press('m');
    const banner = await told(cause, `can't be saved: the disk is ${cause}`);
    await expect(banner.getByRole('button', { name: /^Save as/ })).toBeVisible();
    mend();
    await saved(banner);
  }
  writeFileSync(disk.show, 'Theirs');
  await saved(await told('changed', 'Another program changed'));
  expect(readJson(disk.show).songs[0].markers).toHaveLength(2);
  await host.stop();
});
