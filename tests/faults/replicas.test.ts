import { setTimeout as delay } from 'node:timers/promises';
import { afterAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { eventually } from '../host/operator';
import { replicaOf } from '../host/replica';
import { item, section, smallShow } from '../host/small-show';
import { cleanUp, greetingOf, serve } from '../support/host';
import { clientOf } from './client';
import { SHORT } from './length';
import { playingHost } from './probed-host';

afterAll(cleanUp);

/** What the host may hold for a window that doesn't read, with room for the test's own edits. */
const MOST_MB = 100;
const NOTED = Array.from({ length: 200 }, (_, i) => `noted-${i}`);

async function deafClient(host) {
  const { socket } = await clientOf(host);
  socket.pause();
  return socket;
}

test.concurrent("a client that stops reading is dropped, and the host's memory stays bounded", async () => {
  const { host, playsOn, strayCues } = await playingHost(({ songs }) => {
    const sections = NOTED.map((id, i) => section(id, 'a.hold', i, i + 1, { level: 1 }));
    songs[0].bindings[1].tracks.push({ ...item('noted', 'a.levels'), sections });
  });
  const deaf = await deafClient(host);
  const reader = await replicaOf(host);
  const before = await host.memory();
  let most = 0;
  // 2 MB each.
  for (let edit = 1; edit <= (SHORT ? 45 : 200); edit++) {
    await host.run('section.update', { sections: NOTED, notes: String(edit).padEnd(10_000, '.') });
    if (edit % 15 === 0) most = Math.max(most, (await host.memory()).held - before.held);
  }
  expect(most).toBeLessThan(MOST_MB);
  deaf.resume();
  await eventually(() => expect(deaf.readyState).toBe(WebSocket.CLOSED));

  await playsOn();
  expect(strayCues()).toEqual([]);
  const { show } = await greetingOf(host);
  await eventually(() => expect(JSON.stringify(reader.show) === JSON.stringify(show)).toBe(true));
  await host.stop('SIGKILL');
}, 180_000);

test.concurrent.skipIf(SHORT)(
  'so is one whose backlog is of small messages, which cost more than their bytes',
  async () => {
    const { host, strayCues } = await playingHost();
    const deaf = await deafClient(host);
    const before = await host.memory();
    let most = 0;
    for (let round = 0; round < 50 && deaf.readyState === WebSocket.OPEN; round++) {
      for (let i = 0; i < 20_000; i++) deaf.send('{"type":"ping","sent":0}');
      await new Promise((sent) => deaf.send('{"type":"ping","sent":0}', sent));
      most = Math.max(most, (await host.memory()).held - before.held);
    }
    expect(most).toBeLessThan(MOST_MB);
    deaf.resume();
    await eventually(() => expect(deaf.readyState).toBe(WebSocket.CLOSED));
    expect(strayCues()).toEqual([]);
    await host.stop('SIGKILL');
  },
  180_000,
);

test.concurrent('the sound passes from a window that has gone silent to another, and not from one that answers', async () => {
  const host = await serve(smallShow());
  const [first, second] = [await clientOf(host), await clientOf(host)];
  const loans = () =>
    [first, second].map(({ messages }) =>
      messages.flatMap((one) => (one.type === 'lend-audio' ? one.lent : [])),
    );
  const offer = ({ socket }) => socket.send('{"type":"audio","state":"ready","latency":0}');
  offer(first);
  await eventually(() => expect(loans()).toEqual([[true], []]));
  offer(second);

  let awake = [first, second];
  const pings = setInterval(() => {
    for (const { socket } of awake) socket.send('{"type":"ping","sent":0}');
  }, 200);
  try {
    if (!SHORT) await delay(7000);
    expect(loans()).toEqual([[true], []]);
    awake = [second];
    await eventually(() => expect(loans()).toEqual([[true, false], [true]]));
  } finally {
    clearInterval(pings);
  }
  await host.stop('SIGKILL');
});
