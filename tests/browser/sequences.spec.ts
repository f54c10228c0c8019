import { item, section, smallShow } from '../host/small-show';
import { serve } from '../support/host';
import { distance, pictureAt, poll, windowReady } from '../support/window';
import { addressOf, expect, test } from './app';

test('sections become a sequence, which shows the same picture, and another performer is cast in it', async ({
  page,
}) => {
  const files = smallShow(({ objects, songs: [one] }) => {
    objects[1].data = { position: [-1, 0, 0], color: '#ff2020' };
    objects[2].data = { position: [1, 0, 0], color: '#2020ff' };
    const sections = [section('step', 'performers.step', 60, 240, { move: 'groove', forward: 2 })];
    one.length = 20 * 240_000;
    for (const { id, type } of objects.slice(1)) {
      const tracks = id === 'mei' ? [{ ...item('dance', 'performers.dance'), sections }] : [];
      one.bindings.push({ id: `b-${id}`, type, object: id, tracks, takes: [], activeTake: null });
    }
  });
  const host = await serve(files);
  await page.goto(addressOf(host));
  await windowReady(page);
  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  const clickAt5s = async (row) => {
    const lanes = await page.locator('.lanes').boundingBox();
    const heading = page.locator('.row-heading', { hasText: row });
    await heading.scrollIntoViewIfNeeded();
    const { y } = await heading.boundingBox();
    await page.mouse.click(lanes.x + lanes.width / 4, y + 16);
  };
  const before = await pictureAt(page, 150);

  await clickAt5s('小美');
  await inspector.getByRole('button', { name: 'Make a sequence' }).click();
  await page.getByLabel('Name').last().fill('Step forward');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Set list' })).toContainText('Out of the running order');
  expect(await pictureAt(page, 150)).toEqual(before);

  await clickAt5s('Nested sequences');
  await inspector.getByRole('region', { name: 'Cast' }).getByLabel('小美').selectOption('Ann');
  await poll(async () => distance(await pictureAt(page, 150), before)).toBeGreaterThan(0.5);
  await inspector.getByLabel('Loop').check();

  await host.run('song.remove', { song: 'Step forward' });
  await expect(inspector).toContainText('Deleted song: Step forward');
  await host.run('edit.undo');
  await inspector.getByRole('button', { name: 'Open the sequence' }).click();
  await poll(async () => (await host.get('/api/state')).song).toBe('Step forward');
});
