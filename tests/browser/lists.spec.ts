import { command, cutsOf, poll, stateOf } from '../support/window';
import { expect, test } from './app';

test.use({ pictures: false });

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('the shot list is edited from the keyboard, and leads to its warnings', async ({ page, demo: _ }) => {
  const list = page.getByRole('region', { name: 'Shot list' });
  await press(page, 'Shift+E', 'ArrowDown', 'Enter', '4', 'Enter', 'ArrowRight', 'Enter');
  await page.keyboard.type('far r');
  await expect(list.getByRole('option')).toHaveText(['Far right']);
  await press(page, 'Enter', 'ArrowRight', 'Enter');
  await page.keyboard.type('r 3');
  await press(page, 'Enter', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Enter', '6', 'f', 'Enter');
  await poll(async () => (await cutsOf(page))[1]).toMatchObject({
    slot: 4,
    target: 'Far right',
    notes: 'r 3',
    in: 113,
    out: 119,
  });
  await expect(list.getByRole('button', { name: '1 warning' })).toBeVisible();

  await press(page, 'End');
  await expect(list.getByRole('row', { selected: true })).toContainText(/^32/);
  await expect(list.getByText('r 3')).toHaveCount(0);
  await press(page, 'Shift+O');
  await expect(list.getByRole('row', { selected: true })).toContainText('r 3');
  await poll(async () => (await stateOf(page)).transport.frame).toBe(113);
  await press(page, 'Space');
  await poll(async () => (await stateOf(page)).transport.playing).toBe(true);
});

test('the inspector changes several shots, or a whole drag, in one undo step', async ({ page, demo: _ }) => {
  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  const before = await cutsOf(page);
  await press(page, 'Shift+E', 'Shift+ArrowDown', 'Control+e');
  const camera = inspector.getByLabel('Camera');
  await expect(camera).toBeFocused();
  await expect(camera.locator(':checked')).toHaveText('Mixed');
  await camera.selectOption('7 Orbit');
  await poll(async () => (await cutsOf(page)).slice(0, 2).map(({ slot }) => slot)).toEqual([7, 7]);
  await command(page, 'edit.undo');
  expect(await cutsOf(page)).toEqual(before);

  await press(page, 'Escape', 'Shift+I');
  await page.keyboard.type('centre');
  await press(page, 'Enter');
  const height = inspector.getByRole('textbox', { name: 'Height' });
  await expect(height).toHaveValue('1.7');
  const slider = inspector.getByRole('slider', { name: 'Height' });
  await slider.hover();
  const box = await slider.boundingBox();
  await page.mouse.down();
  await page.mouse.move(box.x - 5, box.y, { steps: 3 });
  await page.mouse.up();
  await expect(height).toHaveValue('0.2');
  await page.getByRole('button', { name: 'History and versions' }).click();
  await page.getByRole('option', { name: 'Undo: Change an object' }).click();
  await expect(height).toHaveValue('1.7');
});
