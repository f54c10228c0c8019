import { item, section, smallShow } from '../host/small-show';
import { greetingOf, serve } from '../support/host';
import { poll, windowReady } from '../support/window';
import { addressOf, expect, test } from './app';

test.use({ pictures: false });

const SECOND = 240_000;

test('lights are added, faded, copied and grouped with the mouse, and a deleted target is named', async ({
  page,
}) => {
  const files = smallShow(({ objects, songs: [one] }) => {
    objects.push({ ...item('key', 'lights.light'), name: 'Key' });
    const sections = [section('cue', 'lights.cue', 60, 240, { target: 'mei' })];
    const tracks = [{ ...item('cues', 'lights.cues'), sections }];
    one.length = 20 * SECOND;
    one.bindings = [{ id: 'b', type: 'lights.light', object: 'key', tracks, takes: [], activeTake: null }];
  });
  const host = await serve(files);
  await page.goto(addressOf(host));
  await windowReady(page);
  const showNow = async () => (await greetingOf(host)).show;
  const songNow = async () => (await showNow()).songs[0];
  const cuesOf = async (row) =>
    Object.values((await songNow()).bindings[row].tracks[0].sections)
      .map(({ start, end, easeIn = 0 }) => [start, end, easeIn].map((time) => time / SECOND))
      .sort((a, b) => a[0] - b[0]);
  const heading = (name) => page.locator('.row-heading', { hasText: name });
  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  const lanes = page.locator('.lanes');
  /** A time on a row, some pixels below its top. */
  const at = async (name, seconds, depth = 16) => {
    const [{ x, width }, { y }] = [await lanes.boundingBox(), await heading(name).boundingBox()];
    return [x + (seconds / 20) * (width - 8), y + depth];
  };
  const middleOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const drag = async (from, to) => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 2 });
    await page.mouse.up();
  };

  await page.locator('.timeline-tools').getByRole('button', { name: '+ Add' }).click();
  await page.getByRole('menuitem', { name: 'Light', exact: true }).click();
  await expect(heading('Light')).toHaveAttribute('data-chosen', 'true');

  const height = inspector.getByRole('textbox', { name: 'Position Y' });
  await height.fill('3');
  await height.press('Enter');
  await expect(height).toHaveValue('3');
  const [x, y] = await middleOf(inspector.locator('.vector span').nth(1));
  await drag([x, y], [x + 50, y]);
  await poll(async () => (await showNow()).objects.at(-1).data.position[1]).toBe(4);

  // The handle is just inside the corner, and the ease snaps to the beat.
  await drag(await at('Key', 2.1, 5), await at('Key', 3.16, 5));
  await poll(() => cuesOf(0)).toEqual([[2, 8, 1]]);
  await expect(page.locator('.drag-readout')).toBeHidden();
  await page.keyboard.down('ControlOrMeta');
  await drag(await at('Key', 5), await at('Key', 9));
  await page.keyboard.up('ControlOrMeta');
  await expect(inspector.getByLabel('In', { exact: true })).toHaveValue('01:00:06:00');
  // The first one's end now lies under the copy.
  await drag(await at('Key', 7.98), await at('Key', 8.98));
  await poll(() => cuesOf(0)).toEqual([
    [2, 9, 1],
    [6, 12, 1],
  ]);
  await expect(page.locator('.drag-readout')).toBeHidden();
  await drag(await at('Key', 10.5), await at('Light', 11.5));
  await poll(() => cuesOf(1)).toEqual([[7, 13, 1]]);
  await host.run('edit.undo');
  expect([(await cuesOf(0)).length, await cuesOf(1)]).toEqual([2, []]);

  await heading('Key').locator('.row-name').click();
  await page.keyboard.press('Alt+G');
  await page.getByRole('dialog').getByLabel('Name').fill('Rig');
  await page.keyboard.press('Enter');
  await inspector.getByRole('button', { name: 'Violet' }).click();
  await drag(await middleOf(heading('Light').locator('.row-name')), await middleOf(heading('Rig')));
  await poll(async () => (await songNow()).bindings.filter(({ group }) => group).length).toBe(2);
  await expect(heading('Light')).toHaveCSS('border-left-color', 'rgb(185, 138, 240)');

  await host.run('object.remove', { object: 'mei' });
  await expect(heading('Key').locator('.row-name')).toHaveAttribute('title', 'Deleted object: 小美');
  await page.mouse.click(...(await at('Key', 4)));
  await expect(lanes).toHaveAttribute('title', 'Deleted object: 小美');
  await expect(inspector.getByRole('status').first()).toHaveText('Deleted object: 小美');
  await expect(inspector.getByLabel('Look at').locator(':checked')).toHaveText('Missing: 小美');
  await page.getByRole('button', { name: 'Fold Rig' }).click();
  await expect(heading('Rig').locator('.row-name')).toHaveAttribute('title', 'Key: Deleted object: 小美');
  await host.stop();
});
