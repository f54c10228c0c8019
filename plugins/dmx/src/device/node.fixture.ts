import { createSocket } from 'node:dgram';
import { once } from 'node:events';

/** An ArtPollReply, field by field. */
export function pollReply(longName, { net = 0, subNet = 0, outputs = [] } = {}) {
  const text = (words, length) => Buffer.concat([Buffer.from(words)], length);
  const ports = (value) => [0, 1, 2, 3].map((i) => (i < outputs.length ? value(i) : 0));
  const fields = [
    'Art-Net\0',
    [0x00, 0x21],
    [127, 0, 0, 1],
    [0x36, 0x19],
    [0, 1],
    [net, subNet],
    [0x00, 0xff, 0, 0xd0, 0, 0],
    text('Short', 18),
    text(longName, 64),
    text('#0001 [0000] OK', 64),
    [0, outputs.length],
    ports(() => 0x80),
    ports(() => 0x08),
    ports(() => 0x80),
    ports(() => 9),
    ports((i) => outputs[i]),
  ];
  return Buffer.concat(
    fields.map((field) => Buffer.from(field)),
    239,
  );
}

/** A stand-in for a node, on a free port of loopback. */
export async function mockNode(onPacket = () => {}) {
  const packets = [];
  const socket = createSocket('udp4', (packet, from) => {
    packets.push(packet);
    onPacket(packet, from, socket);
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  socket.unref();
  return { socket, packets, port: socket.address().port };
}
