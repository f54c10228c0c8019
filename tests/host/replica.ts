import { once } from 'node:events';
import { applyPatches, enablePatches } from 'immer';
import { expect } from 'vitest';
import { windowSocket } from '../support/host';
import { eventually } from './operator';

enablePatches();

/** Follows a host as a window does. */
export async function replicaOf(host) {
  const socket = windowSocket(host);
  const replica = {
    show: undefined,
    status: undefined,
    live: undefined,
    plugins: [],
    log: [],
    pluginLog: [],
    plugin: (id) => replica.plugins.find((one) => one.id === id),
    /** Waits until a plugin's summary matches, and returns it. */
    until: (id, summary) =>
      eventually(() => {
        expect(replica.plugin(id)).toMatchObject(summary);
        return replica.plugin(id);
      }),
  };
  socket.on('error', () => {});
  socket.on('message', (data) => {
    const { patches = [], log = [], pluginLog = [], ...whole } = JSON.parse(String(data)).update ?? {};
    Object.assign(replica, whole);
    replica.show = applyPatches(replica.show, patches);
    replica.log.push(...log);
    replica.pluginLog.push(...pluginLog);
  });
  await once(socket, 'message');
  return replica;
}

export type Replica = Awaited<ReturnType<typeof replicaOf>>;
