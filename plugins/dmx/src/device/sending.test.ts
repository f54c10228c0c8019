import { Socket } from 'node:dgram';
import dns from 'node:dns/promises';
import { once } from 'node:events';
import { seconds } from '@sequoia/sdk';
import { Packet } from 'sacn';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import device from '../device';
import { outputModel } from '../model';
import { rig, span } from '../rig.fixture';
import { mockNode, pollReply } from './node.fixture';
import { ReplyPort } from './reply-port';
import { Transmitter } from './transmitter';

afterEach(() => void vi.restoreAllMocks());

const poll = (read) => expect.poll(read, { timeout: 20_000, interval: 10 });
const isPoll = (packet) => packet.readUInt16LE(8) === 0x2000;
const FRAME = new Map([[5, new Uint8Array(512).fill(9)]]);
const systemError = (code, syscall) => Object.assign(new Error(code), { code, syscall });

/** Armed, and sending a dimmer at 51 to a mock. */
async function driven(output) {
  const node = await mockNode();
  const made = rig({
    light: { intensity: 0.2 },
    patch: [{ layout: 'dimmer' }],
    output: { port: node.port, poll: false, ...output },
  });
  made.rehearsal.drive('dmx', device);
  onTestFinished(() => made.rehearsal.close());
  await poll(() => {
    made.rehearsal.play(0);
    return node.packets.length;
  }).toBeGreaterThan(0);
  return { ...made, node };
}

test('an sACN stream goes on in sequence through a change of patch, and ends with its last levels', async () => {
  const { node, rehearsal, change, out, raw } = await driven({
    protocol: 'sacn',
    firstSacn: 7,
    priority: 90,
  });
  change(out, { patch: [{ ...out.data.patch[0], address: 2 }] });
  raw(span(0, 1), '3@33');
  rehearsal.close();
  const read = () => node.packets.map((bytes) => new Packet(bytes));
  await poll(() => read().filter(({ options }) => options === 0x40).length).toBe(3);
  const packets = read();
  expect(packets.map(({ sequence }) => sequence)).toEqual([...packets.keys()]);
  expect(
    new Set(
      packets.map(({ cid, universe, priority }) => [cid.equals(packets[0].cid), universe, priority].join()),
    ),
  ).toEqual(new Set(['true,7,90']));
  expect([...packets[0].payloadAsBuffer.subarray(0, 3)]).toEqual([51, 0, 0]);
  expect([packets.at(-4).options, ...packets.at(-4).payloadAsBuffer.subarray(0, 3)]).toEqual([0, 0, 51, 33]);
});

test('a blackout on disarm sends zeros, and so does a universe that leaves the patch', async () => {
  const { node, rehearsal, change, out } = await driven({ onDisarm: 'blackout' });
  const levelsIn = (address) => node.packets.filter((one) => one[14] === address).map((one) => one[18]);
  change(out, { patch: [{ ...out.data.patch[0], universe: 2 }] });
  await poll(() => levelsIn(0).slice(-4)).toEqual([51, 0, 0, 0]);
  rehearsal.close();
  await poll(() => levelsIn(1).slice(-4)).toEqual([51, 0, 0, 0]);
});

test('the log has a line as each section begins, and no more than ten a second', async () => {
  const { rehearsal, raw, cue } = await driven({});
  // Whole, so that a second later is not a rounding error short of one.
  vi.spyOn(performance, 'now').mockReturnValue(Math.round(performance.now()) + 2000);
  cue(span(1, 3, { easeIn: seconds(1) }), { name: 'Amber' });
  raw(span(2, 3), '9@255\n10@1', { name: 'Fog' });
  for (let i = 0; i < 12; i++) raw(span(4 + i / 10, 4.1 + i / 10), '1@1');
  rehearsal.play(seconds(6));
  performance.now.mockReturnValue(performance.now() + 1000);
  rehearsal.play(0);
  expect(rehearsal.log).toEqual([
    'Sending universes: 1 = Art-Net 0 (0:0:0)',
    '1/1 Light: Amber',
    '1/9@255, 10@1 Fog',
    ...Array(8).fill('1/1@1'),
    'More sections that began in that second: 4',
  ]);
});

function transmit(output, replyPort) {
  const replies = new ReplyPort(replyPort);
  const transmitter = new Transmitter(outputModel.parse(output), Buffer.alloc(16), new Map(), replies);
  onTestFinished(() => transmitter.close());
  return { transmitter, said: () => Object.values(transmitter.condition).join(': ') };
}

test('levels go out while another program has the reply port, and the node is heard once it is free', async () => {
  const other = await mockNode();
  const node = await mockNode();
  const { transmitter, said } = transmit({ port: node.port }, other.port);
  await poll(said).toBe(
    `unconfirmed: No answer can be heard: port ${other.port} is in use by another program`,
  );
  await poll(() => node.packets.map(isPoll)).toContain(true);
  expect(node.packets.every(isPoll)).toBe(true);
  transmitter.send(FRAME);
  await poll(() => node.packets.map(isPoll)).toContain(false);
  await once(other.socket.close(), 'close');
  await poll(said).toMatch(/No node has answered/);
  for (const reply of [pollReply('Truss').subarray(0, 100), pollReply('Truss')])
    node.socket.send(reply, other.port, '127.0.0.1');
  await poll(said).toBe('ready: Truss answers the poll. Malformed replies dropped: 1');
});

test("a receiver on this computer keeps Art-Net's port, and is heard if it answers the sender", async () => {
  const node = await mockNode((_, from, socket) =>
    socket.send(pollReply('Visualiser'), from.port, from.address),
  );
  const bind = vi.spyOn(Socket.prototype, 'bind');
  await poll(transmit({ port: node.port }, node.port).said).toBe('ready: Visualiser answers the poll');
  expect(new Set(bind.mock.calls.map(([port]) => port))).toEqual(new Set([0]));
});

test('a failed lookup, a lost network and a failed send are named, and it recovers from each', async () => {
  const node = await mockNode();
  vi.spyOn(dns, 'lookup')
    .mockRejectedValueOnce(systemError('ENOTFOUND', 'getaddrinfo'))
    .mockResolvedValue({ address: '127.0.0.1' });
  vi.spyOn(Socket.prototype, 'connect').mockImplementationOnce(function () {
    process.nextTick(() => this.emit('error', systemError('ENETUNREACH', 'connect')));
  });
  const { transmitter, said } = transmit({ protocol: 'sacn', host: 'truss', port: node.port }, 0);
  const told = [];
  transmitter.onCondition = () => told.push(said());
  await poll(() => told.slice(0, 3)).toEqual([
    "offline: The name truss can't be looked up (ENOTFOUND)",
    'offline: No network leads to truss (ENETUNREACH)',
    'unconfirmed: sACN receivers never answer',
  ]);
  vi.spyOn(Socket.prototype, 'send').mockImplementationOnce((...args) =>
    args.at(-1)(systemError('ENOBUFS', 'send')),
  );
  transmitter.send(FRAME);
  expect(told.at(-1)).toBe('degraded: Sending to truss failed (ENOBUFS)');
  await poll(() => node.packets.at(-1)?.[126]).toBe(9);
  vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 2000);
  expect(said()).toMatch(/^unconfirmed/);
});
