import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { seconds } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import { expect, it, onTestFinished } from 'vitest';
import device from './device';
import plugin from './main';

it('turns during its sections, and tells the device when it goes on and off', async () => {
  const received: string[] = [];
  const socket = createSocket('udp4', (packet) => received.push(String(packet)));
  onTestFinished(() => void socket.close());
  await once(socket.bind(0, '127.0.0.1'), 'listening');

  const rehearsal = new Rehearsal();
  const { beacon, sweeps } = rehearsal.load('beacon', plugin);
  const object = rehearsal.addObject(beacon, { port: socket.address().port });
  rehearsal.addSection(
    object,
    sweeps,
    { start: seconds(1), end: seconds(3) },
    { speed: 2, color: '#0000ff' },
  );
  rehearsal.drive('beacon', device);
  rehearsal.play(seconds(1.25));
  expect(object.state.turns).toBe(0.5);
  rehearsal.play(seconds(2));
  rehearsal.close();

  await expect
    .poll(() => received, { timeout: 10_000 })
    .toEqual(['beacon off #ff7a1a', 'beacon on #0000ff', 'beacon off #ff7a1a']);
});
