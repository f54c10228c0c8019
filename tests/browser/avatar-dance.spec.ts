import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { FRAME, smallShow } from '../host/small-show';
import { greetingOf, serve } from '../support/host';
import { dropFiles, pictureAt, poll, windowReady } from '../support/window';
import { addressOf, expect, test } from './app';

const samples = process.env.SEQUOIA_SAMPLES;
test.skip(!samples, 'SEQUOIA_SAMPLES is not set');

test('a user drops in their avatar and their dance, and the camera follows it', async ({ page }) => {
  const host = await serve(
    smallShow(({ objects: [rig] }) => {
      Object.assign(rig.data.banks[0].shots[0], {
        subject: 'performer',
        part: 'chest',
        lens: 50,
        distance: 5,
      });
    }),
  );
  await page.goto(addressOf(host));
  await windowReady(page);
  const drop = (path) =>
    dropFiles(page.locator('body'), { [basename(path)]: readFileSync(join(samples, path)) });
  const show = async () => (await greetingOf(host)).show;
  /** Whether anything is in the left, middle and right thirds of program. */
  const thirds = async (frame) => {
    const pixels = await pictureAt(page, frame);
    return [0, 1, 2].map((third) =>
      pixels.some((value, i) => value > 40 && Math.floor(((Math.floor(i / 3) % 32) * 3) / 32) === third),
    );
  };

  await drop('vrm/Crimsom.vrm');
  await expect(page.getByRole('button', { name: /^Crimsom Z/ })).toBeVisible();
  await drop('bvh/walk.bvh');
  await expect(page.getByText('Crimsom performs walk')).toBeVisible();

  await page.locator('.row-name', { hasText: 'Crimsom' }).click();
  await page.keyboard.press('Control+a');
  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  await expect(inspector.getByLabel('Clip', { exact: true }).getByRole('option')).toHaveText([
    'First: walk',
    'walk (2.9 s)',
  ]);
  const turn = inspector.getByRole('textbox', { name: 'Turn' });
  await turn.fill('90');
  await turn.press('Enter');
  const sections = async () => Object.values((await show()).songs[0].bindings[1].tracks[0]?.sections ?? {});
  await poll(sections).toMatchObject([{ start: 0, end: 85 * FRAME, data: { turn: 90 } }]);

  // Over 2 m across, which is out of the picture of a camera that stayed.
  await poll(() => thirds(75)).toEqual([false, true, false]);

  await host.run('edit.undo');
  await host.run('edit.undo');
  expect(await sections()).toEqual([]);
  await host.run('edit.undo');
  expect((await show()).media).toEqual([]);
  await expect(page.getByRole('button', { name: /^Crimsom/ })).toHaveCount(0);
  await host.stop();
});
