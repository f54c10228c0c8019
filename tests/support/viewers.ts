import { once } from 'node:events';
import fc from 'fast-check';
import { WebSocket } from 'ws';
import { routes } from '../../electron/host/server/routes';
import { ask } from './raw-request';

export const bearer = (token) => ({ Authorization: `Bearer ${token}` });

/** Rejects with the status if it is refused. */
export async function openSocket(origin, path, headers) {
  const socket = new WebSocket(origin.replace('http', 'ws') + path, { headers });
  const messages = [];
  socket.on('message', (data) => messages.push(JSON.parse(data)));
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  socket.on('error', () => {});
  return { socket, messages, closed };
}

const anything = new Proxy(() => {}, { get: () => anything, apply: () => anything });

/** Every route that the host has, each with a path that reaches it. In `name`, `*` is a part that varies. */
const allRoutes = () =>
  routes(anything, anything, anything, anything).map(([method, pattern]) => ({
    method,
    name: `${method} ${pattern.source.replace(/\(.*\)/, '*').replace(/[\\^$]/g, '')}`,
    path: fc
      .sample(fc.stringMatching(pattern), { seed: 1, numRuns: 100 })
      .find((path) => /^[\w/.-]+$/.test(path)),
  }));

/** The names of the routes that a token, or none, isn't turned away from. */
export async function routesOpenTo(origin, headers) {
  const open = [];
  for (const { method, name, path } of allRoutes()) {
    const { status, body } = await ask(origin, method, path, headers, method === 'POST' ? '{}' : undefined);
    if (![401, 403, 405].includes(status) && !body.includes('There is nothing at')) open.push(name);
  }
  return open.sort();
}

/** The pages, which hold nothing of the show. */
export const PAGES = ['GET /*', 'GET /crew', 'GET /crew/*', 'GET /program'];
export const FOR_PROGRAM = ['GET /api/remembered', 'GET /media/*', 'GET /plugins/*', 'GET /readings/*'];
