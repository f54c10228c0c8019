import { smallShow, withCast } from '../host/small-show';
import { greetingOf, serve } from '../support/host';
import { choose, poll, windowReady } from '../support/window';
import { addressOf, expect, test } from './app';

test.use({ pictures: false });

test('a goal shows only its own fields, offers what is on the stage, and names what is wrong', async ({
  page,
}) => {
  const files = smallShow(withCast);
  const host = await serve(files);
  await host.run('track.add', { binding: 'one-mei', type: 'performers.rig' });
  await page.goto(addressOf(host));
  await windowReady(page);
  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  const field = (name) => inspector.getByLabel(name, { exact: true });
  const goal = async () =>
    Object.values((await greetingOf(host)).show.songs[0].bindings[1].tracks[0].sections)[0].data;

  await choose(page, 'Insert', '小美');
  await page.locator('.row-name', { hasText: '小美' }).click();
  await page.keyboard.press('Control+a');
  await expect(field('Goal').locator(':checked')).toHaveText('Look at camera');
  await expect(field('Target')).toHaveCount(0);

  await field('Goal').selectOption('Reach');
  await expect(inspector.getByText('Stage point')).toBeVisible();
  await expect(inspector.getByText('Head turn')).toHaveCount(0);
  await expect(field('Target').getByRole('option')).toHaveText(['A point on the stage', '小美', 'Ann']);
  await field('Target').selectOption('小美');
  await field('Part').selectOption('Right hand');
  await expect(inspector.getByText('Stage point')).toHaveCount(0);
  await expect(inspector.getByText('A hand can’t reach for itself')).toBeVisible();

  await field('With').selectOption('Left hand');
  await expect(inspector.getByText('A hand can’t reach for itself')).toHaveCount(0);
  await poll(goal).toMatchObject({ goal: 'reach', limb: 'leftHand', object: 'mei', part: 'rightHand' });
  await host.stop();
});
