import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { alias, LEFT_SIDE, namelessGlb } from '../../plugins/performers/src/skeleton/nameless.fixture';
import { greetingOf } from '../support/host';
import { poll } from '../support/window';
import { expect, test } from './app';

test.use({ pictures: false });

test('a model with meaningless bone names is mapped on the overlay, and given a spring chain', async ({
  page,
  demo,
}) => {
  const path = join(demo.folder, 'Nameless.glb');
  writeFileSync(path, namelessGlb());
  await demo.host.run('media.add', { path });
  const data = async () =>
    (await greetingOf(demo.host)).show.objects.find(({ name }) => name === 'Nameless').data;
  await page.locator('.inspector > header button').click();
  await page.keyboard.type('Nameless');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Bones and springs' }).click();

  const overlay = page.getByRole('region', { name: 'Bones and springs' });
  const cause = overlay.getByText('Not a humanoid yet');
  const node = (name) =>
    overlay.getByRole('region', { name: 'Nodes' }).getByRole('button', { name: alias(name) });
  /** Pointing at its row rings it on the model. */
  const clickOnModel = async (name) => {
    await node(name).hover();
    const { x, y, width, height } = await overlay.locator('[data-kind="hovered"] circle').boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
  };
  await expect(cause).toContainText('15 required bones are missing');
  for (const [bone, name] of Object.entries(LEFT_SIDE)) {
    await (bone.includes('Arm') ? clickOnModel(name) : node(name).click());
    await expect(node(name).locator('i')).toHaveAttribute('data-role', 'corrected');
  }
  await page.keyboard.press('m');
  await expect(cause).toBeHidden();
  expect((await data()).bones).toMatchObject({
    leftLowerArm: alias('LeftForeArm'),
    rightFoot: alias('RightFoot'),
  });
  await page.keyboard.press('Control+z');
  await expect(cause).toContainText('6 required bones are missing');
  await page.keyboard.press('Control+Shift+z');
  await expect(cause).toBeHidden();

  await overlay
    .getByRole('region', { name: 'Left fingers' })
    .getByRole('button', { name: 'index finger 1' })
    .click();
  await page.keyboard.press('f');
  await clickOnModel('LeftFinger1_0');
  await poll(async () => (await data()).bones.leftIndexProximal).toBe(alias('LeftFinger1_0'));

  await page.keyboard.press('s');
  await overlay.getByRole('searchbox').fill(alias('Tail0'));
  await page.keyboard.press('Enter');
  await overlay.getByRole('button', { name: 'Add chain' }).click();
  await node('Tail1').click();
  await page.keyboard.press('p');
  await expect(node('Tail1').locator('i')).toHaveAttribute('data-role', 'pinned');
  const { x, y, width, height } = await overlay.getByRole('slider', { name: 'Gravity' }).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width + 20, y, { steps: 3 });
  await page.mouse.up();
  await poll(async () => (await data()).springs).toMatchObject([{ root: alias('Tail0'), gravity: 2 }]);
  await page.keyboard.press('Control+z');
  await poll(async () => (await data()).springs).toMatchObject([{ gravity: 0.2, pinned: [alias('Tail1')] }]);
});
