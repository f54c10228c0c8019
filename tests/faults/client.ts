import { once } from 'node:events';
import { windowSocket } from '../support/host';

/** A window's socket with no window behind it. `messages` has all that the host has sent it. */
export async function clientOf({ url, token }) {
  const socket = windowSocket({ url, token });
  const messages = [];
  socket.on('error', () => {});
  socket.on('message', (data) => messages.push(JSON.parse(String(data))));
  await once(socket, 'message');
  return { socket, messages };
}
