import { cutsOf, poll, stateOf } from '../support/window';
import { expect, test } from './app';

test.use({ pictures: false });

const FRAMES = 2700;
/** From the top of the lanes: the middle of the cuts, and of the first other take's lane. */
const [CUTS, LANE] = [62, 116];

/** Presses at one frame of the whole song, and moves to another. The button stays down. */
async function dragOn(page, y, from, to) {
  const lanes = await page.locator('.lanes').boundingBox();
  const x = (frame) => lanes.x + (frame / FRAMES) * (lanes.width - 8);
  await page.mouse.move(x(from), lanes.y + y);
  await page.mouse.down();
  await page.mouse.move(x(to), lanes.y + y, { steps: 2 });
}

const startsOf = async (page) => (await cutsOf(page)).map((cut) => cut.in);

test('a dragged cut snaps and is one undo step, Esc gives up, and a lane gives its range', async ({
  page,
  demo,
}) => {
  const before = await startsOf(page);
  await page.keyboard.press('Shift+D');
  await expect(page.locator('.row-heading[data-kind="lane"]')).toBeVisible();

  await dragOn(page, CUTS, before[2], before[2] + 56);
  await expect(page.locator('.drag-readout')).toHaveText('Roll +56 f · 4 beats');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await dragOn(page, CUTS, before[1], before[1] + 55);
  await page.mouse.up();
  // Bar 4, at 128 bpm and 30 frames a second.
  const rolled = before.with(1, 169);
  await poll(() => startsOf(page)).toEqual(rolled);

  await dragOn(page, LANE, 57, 224);
  await page.mouse.up();
  await poll(() => startsOf(page)).toEqual(before);
  await demo.host.run('edit.undo');
  expect(await startsOf(page)).toEqual(rolled);
  await demo.host.run('edit.undo');
  expect(await startsOf(page)).toEqual(before);
});

test('keys select a run of shots, and work its menu', async ({ page, demo: _ }) => {
  const before = await startsOf(page);
  for (const key of ['a', 'Control+ArrowRight', 'Control+Shift+ArrowRight', 'Control+Shift+ArrowRight'])
    await page.keyboard.press(key);
  await expect(page.locator('.timeline-summary')).toContainText('3 selected');
  await poll(async () => (await stateOf(page)).transport.frame).toBe(before[1]);
  for (const key of ['Control+Shift+ArrowLeft', 'Shift+F10', 'ArrowDown']) await page.keyboard.press(key);
  await expect(page.getByRole('menuitem', { name: 'Join' })).toBeFocused();
  await page.keyboard.press('Enter');
  await poll(() => startsOf(page)).toEqual(before.toSpliced(2, 1));
});
