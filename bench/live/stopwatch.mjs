// A process that stands in for a device. It notes when each packet arrives, on the clock that the host uses.
import { createSocket } from 'node:dgram';

const heard = [];
const socket = createSocket('udp4', (packet) => heard.push([process.hrtime.bigint(), packet]));
socket.bind(0, '127.0.0.1', () => process.send(socket.address().port));
process.on('message', () => process.send(heard.splice(0)));
process.on('disconnect', () => process.exit());
