import { mockNode } from '../../plugins/dmx/src/device/node.fixture';
import { command, poll } from '../support/window';
import { expect, test } from './app';

test.use({ pictures: false });

test('lights are patched in the sheet, which flags an overlap and shows levels before they are sent', async ({
  page,
  demo,
}) => {
  const node = await mockNode();
  await demo.host.run('object.add', { type: 'dmx.output', data: { port: node.port, poll: false } });
  const sheet = page.getByRole('region', { name: 'DMX patch' });
  await expect(page.getByText('DMX output').first()).toBeAttached();
  await page.keyboard.press('Alt+D');
  await sheet.getByRole('button', { name: 'Patch all lights' }).click();
  const addresses = sheet.getByLabel('Address', { exact: true });
  await expect(addresses.nth(1)).toHaveValue('5');

  const order = sheet.getByLabel('Channel order').first();
  await order.fill('dimmer red green blue 201');
  await order.press('Enter');
  await expect(sheet.getByText(/at 1\/1–5 overlaps .* at 1\/5–8/)).toBeVisible();
  await sheet.getByRole('button', { name: 'Address in order' }).click();
  await expect(addresses.nth(1)).toHaveValue('6');
  await expect(sheet.getByText('overlaps')).toHaveCount(0);

  await command(page, 'transport.seek', { to: '40s' });
  await sheet.getByRole('button', { name: 'Levels of universe 1 Art-Net 0' }).click();
  const cells = sheet.getByRole('table', { name: 'Levels' }).locator('td');
  await expect(cells.nth(4)).toHaveText('201');
  expect(node.packets).toEqual([]);
  await page.keyboard.press('Control+Shift+A');
  await poll(
    async () => (await cells.allTextContents()).join() === node.packets.at(-1)?.subarray(18).join(),
  ).toBe(true);
});
