import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cutsOf, dropFiles, poll } from '../support/window';
import { expect, test } from './app';

test.use({ pictures: false });

const SHEET = `Winter Live, second rehearsal
Shot;Start;Cam;Notes
10;0;1;=1+1
20;2,5;Jib;"Rise; slowly"
21;4;close-up;
`;

test("a director's sheet is shown as it was understood, becomes a take, and goes out as an EDL", async ({
  page,
  demo,
}) => {
  const sheet = page.getByRole('dialog');
  const before = await cutsOf(page);
  await dropFiles(page.locator('body'), { 'Rehearsal.csv': SHEET });
  const rows = sheet.getByRole('table', { name: 'Shots' }).locator('tbody tr');
  await expect(rows).toHaveText([/^1001:00:00:0075Wide=1\+1$/, /^20.*45JibRise; slowly$/, /^21.*Close-up$/]);
  await expect(sheet.getByRole('row', { name: /^Cameras/ })).toHaveText('CamerasJib1');
  // A digit chooses from the list, and cuts nothing.
  await sheet.getByLabel('Jib').press('3');
  await expect(rows.nth(1)).toContainText('Mid');
  expect(await cutsOf(page)).toEqual(before);
  await page.keyboard.press('Enter');
  await poll(async () => (await cutsOf(page)).map((cut) => `${cut.number} ${cut.in} ${cut.slot}`)).toEqual([
    '10 0 1',
    '20 75 3',
    '21 120 4',
  ]);

  await page.keyboard.press('Control+Alt+E');
  await sheet.getByText('.edl').click();
  await sheet.getByLabel('File name or path').fill('cut');
  await sheet.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText(/^Wrote .*cut\.edl/)).toBeVisible();
  expect(readFileSync(join(demo.folder, 'cut.edl'), 'utf8')).toMatch(/002 +MID .* 01:00:02:15 01:00:04:00/);

  await page.keyboard.press('Control+z');
  await poll(() => cutsOf(page)).toEqual(before);
});
