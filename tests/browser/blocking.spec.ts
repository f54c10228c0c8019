import { greetingOf } from '../support/host';
import { poll } from '../support/window';
import { expect, test } from './app';

test.use({ pictures: false });

test('a walk is drawn on the floor, reshaped and timed, each in one undo step', async ({ page, demo }) => {
  const plan = page.getByRole('region', { name: 'Walks' });
  const dots = plan.locator('.plan-point circle');
  const points = async () => {
    const { show } = await greetingOf(demo.host);
    const { id } = show.objects.find(({ name }) => name === 'Left');
    const { tracks } = show.songs[0].bindings.find(({ object }) => object === id);
    const walks = tracks.find(({ type }) => type === 'performers.blocking')?.sections ?? {};
    return Object.values(walks)[0]?.data.points;
  };
  const centreOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const drag = async ([x, y], ...moves) => {
    await page.mouse.move(x, y);
    await page.mouse.down();
    for (const [right, down] of moves) await page.mouse.move(x + right, y + down, { steps: 3 });
    await page.mouse.up();
  };

  await page.keyboard.press('Alt+Shift+W');
  await plan.getByText('Left', { exact: true }).click();
  const start = await centreOf(plan.locator('.plan-performer[data-selected="true"] > path').first());
  await drag(start, [0, 70], [120, 70]);
  await poll(points).toHaveLength(2);
  const drawn = await points();
  expect(drawn[0].x).toBeCloseTo(-1.5, 0);
  expect(drawn[0].z).toBeGreaterThan(0.5);
  await expect(plan.getByRole('heading', { name: 'Point 2' })).toBeVisible();

  await page.mouse.click(start[0] + 200, start[1] + 40);
  await expect(dots).toHaveCount(3);
  await drag(await centreOf(plan.locator('.plan-middle circle').nth(1)), [0, 30]);
  await poll(points).toHaveLength(4);
  await page.keyboard.press('Delete');
  await poll(points).toHaveLength(3);

  await drag(await centreOf(dots.first()), [-20, 0], [-60, 0]);
  await poll(async () => (await points())[0].x).toBeLessThan(drawn[0].x - 0.5);
  await page.keyboard.press('Control+z');
  await poll(async () => (await points())[0]).toEqual(drawn[0]);

  await plan.getByLabel('There by (s)').fill('0.4');
  await page.keyboard.press('Enter');
  await poll(async () => (await points())[0].by).toBe(0.4);
  await expect(page.getByText(/Too fast: it needs/).first()).toBeVisible();

  await plan.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByRole('button', { name: 'Draw a walk' })).toBeVisible();
});
