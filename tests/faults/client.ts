import { once } from 'node:events';
import { WebSocket } from 'ws';

/** A window's socket with no window behind it. `messages` has all that the host has sent it. */
export async function clientOf({ url, token }) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/socket`, {
    headers: { Authorization: `Bearer ${token}` },
  });
  const messages = [];
  socket.on('error', () => {});
  socket.on('message', (data) => messages.push(JSON.parse(String(data))));
  await once(socket, 'message');
  return { socket, messages };
}
