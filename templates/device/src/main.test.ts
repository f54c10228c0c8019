import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { seconds } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import { expect, it, onTestFinished } from 'vitest';
import device from './device';
import plugin from './main';

it('sends each change of level, each cue, and a blackout at the end', async () => {
  // A stand-in for the device, on a free port of this computer.
  const received: string[] = [];
  const socket = createSocket('udp4', (packet) => received.push(String(packet).trim()));
  onTestFinished(() => void socket.close());
  await once(socket.bind(0, '127.0.0.1'), 'listening');

  const rehearsal = new Rehearsal();
  const { dimmer, levels, cues } = rehearsal.load('my-plugin', plugin);
  const object = rehearsal.addObject(dimmer, { port: socket.address().port });
  rehearsal.addSection(object, levels, { start: seconds(1), end: seconds(9) }, { level: 0.2 });
  rehearsal.addSection(object, cues, { start: seconds(2), end: seconds(3) });
  rehearsal.drive('my-plugin', device);
  rehearsal.play(seconds(4));
  rehearsal.close();

  await expect
    .poll(() => received, { timeout: 4000 })
    .toEqual(['level 0', 'level 51', 'cue flash', 'level 0']);
});
