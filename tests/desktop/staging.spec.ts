import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { toBuffer } from 'osc-min';
import { humanoidGlb } from '../../plugins/performers/src/files/humanoid.fixture';
import { withDraco } from '../support/compress-glb';
import { sequoia } from '../support/host';
import { command, poll, reachFrame, stateOf } from '../support/window';
import { test } from './desktop-app';

test('the packaged app has what its plugins bundle: it adds a prop and a model, and records VMC', async ({
  desktop,
}) => {
  const show = desktop.writeShow('demo/demo.sequoia');
  const page = await desktop.start(show);
  await page.getByRole('button', { name: 'Build the set' }).click();
  await page.getByRole('button', { name: 'Add: Mirror ball' }).click();
  await expect(page.locator('.set-name')).toContainText('Mirror ball');

  const model = join(desktop.folder, 'Guest.glb');
  writeFileSync(model, await withDraco(humanoidGlb()));
  await command(page, 'media.add', { path: model });
  const sender = createSocket('udp4').bind(0, '127.0.0.1');
  await once(sender, 'listening');
  const { port } = sender.address();
  sender.close();
  await command(page, 'vmc.receive', { performer: 'Guest', port });

  const socket = createSocket('udp4');
  const nod = toBuffer({ address: '/VMC/Ext/Bone/Pos', args: ['Head', 0, 0, 0, 0.6, 0, 0, 0.8] });
  const sending = setInterval(() => socket.send(nod, port, '127.0.0.1'), 30);
  try {
    await poll(async () => (await stateOf(page)).devices[0]?.status).toBe('ready');
    await command(page, 'record.start', { preroll: '0s' });
    await reachFrame(page, 20);
    await command(page, 'record.stop');
  } finally {
    clearInterval(sending);
    socket.close();
  }
  await expect(page.getByRole('alert')).toHaveCount(0);
  await desktop.quit();

  const { stdout } = sequoia(desktop.home, 'eval', show, '--at', '15f', '--ask', 'performers.pose', '--json');
  expect(Object.values(JSON.parse(stdout).answers).at(-1).bones.head[0]).toBeCloseTo(0.6, 3);
});
