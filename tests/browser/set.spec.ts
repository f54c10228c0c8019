import { triangle } from '../../plugins/props/src/gltf/triangle.fixture';
import { greetingOf } from '../support/host';
import { distance, dropFiles, pictureAt, poll, programPixels } from '../support/window';
import { expect, test } from './app';

test('a prop is added, dragged, keyed, copied and deleted in the free view, and models are dropped in', async ({
  page,
  demo,
}) => {
  const builder = page.getByRole('region', { name: 'Set builder' });
  const selected = builder.locator('.set-name');
  const show = async () => (await greetingOf(demo.host)).show;
  const dataOf = async (name) => (await show()).objects.find((one) => one.name === name)?.data;
  const centreOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const pull = async (axis, right, down) => {
    const [x, y] = await centreOf(builder.locator(`[data-axis="${axis}"] rect`));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + right, y + down, { steps: 3 });
  };

  await page.getByRole('button', { name: 'Build the set' }).click();
  await builder.getByRole('button', { name: 'Add: Box' }).click();
  await expect(selected).toHaveText('Box');
  const { position } = await dataOf('Box');

  await pull('Y', 0, -40);
  await expect(selected).toContainText(' m');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await page.keyboard.press('q');
  await pull('X', 80, 0);
  await page.mouse.up();
  await poll(async () => (await dataOf('Box')).position[0]).toBeGreaterThan(1);
  const [across, ...others] = (await dataOf('Box')).position;
  expect([across % 0.25, ...others]).toEqual([0, ...position.slice(1)]);
  await page.keyboard.press('Control+z');
  await poll(async () => (await dataOf('Box')).position).toEqual(position);

  // Framed, the box is in the middle of the picture.
  await pictureAt(page, 0);
  await page.keyboard.press('f');
  const [x, y] = await centreOf(builder);
  await page.mouse.click(x + 330, y + 180);
  await expect(selected).toBeHidden();
  await page.mouse.click(x, y);
  await expect(selected).toHaveText('Box');

  await page.keyboard.press('Control+d');
  await expect(selected).toHaveText('Box 2');
  await page.keyboard.press('e');
  await page.keyboard.press('Control+Shift+P');
  await page.keyboard.type('Auto-key');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Alt+PageUp');
  await poll(async () => JSON.stringify((await show()).songs[0].bindings.at(-1))).toMatch(
    /"rotation".*\[0,15,0\]/,
  );
  expect((await dataOf('Box 2')).rotation).toEqual([0, 0, 0]);
  await page.keyboard.press('Delete');
  await poll(() => dataOf('Box 2')).toBeUndefined();

  const drop = (name, text) => dropFiles(page.locator('body'), { [name]: text });
  const before = await pictureAt(page, 0);
  await drop(
    'Sail.gltf',
    triangle(undefined, { nodes: [{ mesh: 0, translation: [-8, 0, 1], scale: [24, 6, 1] }] }),
  );
  await expect(selected).toHaveText('Sail');
  await poll(async () => distance(before, await programPixels(page))).toBeGreaterThan(5);
  await drop('Alone.gltf', triangle('alone.bin'));
  await expect(page.getByRole('complementary', { name: 'Inspector' })).toContainText(
    /Alone.gltf .* it needs alone.bin beside it/,
  );

  await page.keyboard.press('Shift+F');
  await expect(builder).toBeHidden();
});
