import { fromBuffer, toBuffer } from 'osc-min';
import { smallShow } from '../host/small-show';
import { listener } from '../support/devices';
import { serve } from '../support/host';
import { choose, poll, windowReady } from '../support/window';
import { addressOf, expect, test } from './app';

test.use({ pictures: false });

test('a director sends a cue by OSC, and takes a cut by it', async ({ page }) => {
  const [desk, squatter, host] = await Promise.all([listener(), listener(), serve(smallShow())]);
  const heard = [];
  desk.socket.on('message', (packet) => heard.push(fromBuffer(packet)));
  await host.run('control.osc', { port: desk.port });
  await page.goto(addressOf(host));
  await windowReady(page);
  const type = async (field, text) => {
    await field.fill(String(text));
    await field.press('Enter');
  };
  const outputs = page.getByRole('button', { name: 'Outputs', exact: true });

  await outputs.click();
  await page.getByRole('button', { name: '+ OSC destination' }).click();
  await type(page.getByLabel('Port', { exact: true }), desk.port);
  await choose(page, 'Insert', 'OSC');
  const message = page.getByLabel('Message', { exact: true });
  await type(message, 'cue/1/start');
  await expect(page.getByLabel(/^(Ease in|Ease out|Offset)$/).filter({ visible: true })).toHaveCount(0);
  await expect(page.getByText('An address begins with /')).toBeVisible();
  await type(message, '/cue/1/name "Act 1" 2');
  await expect(page.getByText('An address begins with /')).toHaveCount(0);
  await poll(async () => (await host.get('/api/state')).devices[0].status).toBe('unconfirmed');
  await page.getByRole('button', { name: 'Arm outputs' }).click();
  await page.keyboard.press('Space');
  await poll(() => heard).toMatchObject([
    { address: '/cue/1/name', args: [{ value: 'Act 1' }, { type: 'integer', value: 2 }] },
  ]);
  await page.keyboard.press('Space');

  await outputs.click();
  const input = page.getByRole('region', { name: 'OSC input' });
  await input.getByRole('button', { name: 'Turn on' }).click();
  await type(input.getByLabel('UDP port'), squatter.port);
  await expect(input).toContainText(`Port ${squatter.port} is in use`);
  squatter.socket.close();
  await expect(input).toContainText('0 accepted');
  for (const slot of [33, 3])
    desk.socket.send(toBuffer({ address: '/sequoia/camera/cut', args: [slot] }), squatter.port, '127.0.0.1');
  await expect(page.getByRole('region', { name: 'Program', exact: true })).toContainText('A3');
  await expect(input).toContainText('1 accepted · 1 refused');
  await expect(input).toContainText('/sequoia/camera/cut 33: slot:');
  await host.stop();
});
