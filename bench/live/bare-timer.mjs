// The floor: a process that does nothing but sleep until each instant that it is given, and send a packet.
import { createSocket } from 'node:dgram';

const pillow = new Int32Array(new SharedArrayBuffer(4));
const socket = createSocket('udp4');
socket.connect(Number(process.argv[2]), '127.0.0.1', () => process.send('ready'));
process.once('message', (packets) => {
  for (const { at, packet } of packets) {
    const left = () => at - Number(process.hrtime.bigint()) / 1e6;
    while (left() > 0) Atomics.wait(pillow, 0, 0, left());
    socket.send(packet);
  }
  socket.close(() => process.disconnect());
});
