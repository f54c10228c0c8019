import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Heartbeat } from './heartbeat';
import { pollReply } from './node.fixture';
import { Pacer } from './pacer';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => void vi.useRealTimers());

test('a universe goes out at most 44 times a second, with its last change, and then every second', () => {
  const sent = [];
  const pacer = new Pacer(([level]) => sent.push({ level, at: performance.now() }));
  for (let step = 1; step <= 250; step++) {
    vi.advanceTimersByTime(7);
    pacer.set(Uint8Array.of(step));
  }
  const changed = performance.now();
  for (let step = 0; step < 300; step++) {
    vi.advanceTimersByTime(16);
    pacer.set(Uint8Array.of(250));
  }
  const gaps = sent.slice(1).map(({ at }, i) => at - sent[i].at);
  expect(Math.min(...gaps)).toBeGreaterThan(1000 / 44);
  expect(sent.filter(({ at }) => at <= changed).length).toBeGreaterThan(65);
  const last = sent.filter(({ level }) => level === 250);
  expect(last[0].at - changed).toBeLessThanOrEqual(25);
  expect(gaps.slice(1 - last.length)).toEqual([25, 25, 900, 900, 900, 900, 900]);
  pacer.stop();
  vi.advanceTimersByTime(5000);
  expect(sent.length).toBe(gaps.length + 1);
});

test('a node is ready while it answers, and missed when it stops', () => {
  const heartbeat = new Heartbeat();
  const said = (deaf) => Object.values(heartbeat.condition(deaf)).join(': ');
  expect([heartbeat.due(), heartbeat.due()]).toEqual([true, false]);
  expect(said()).toBe('unconfirmed: No node has answered, but many never do');
  expect(said('no port')).toBe('unconfirmed: No answer can be heard: no port');
  vi.advanceTimersByTime(5);
  heartbeat.hear(pollReply('Truss', { outputs: [1] }), 'a');
  heartbeat.hear(pollReply('Truss', { outputs: [0] }), 'a');
  expect(said('no port')).toBe('ready: Truss answers, with outputs on Art-Net 0, 1');
  vi.advanceTimersByTime(8001);
  expect(said()).toBe('degraded: Truss has stopped answering');
  expect(heartbeat.due()).toBe(true);
  heartbeat.hear(pollReply('Truss'), 'a');
  heartbeat.hear(Buffer.from('junk'), 'a');
  expect(said()).toBe('ready: Truss answers the poll. Malformed replies dropped: 1');
  heartbeat.hear(pollReply('Floor'), 'b');
  expect(said()).toMatch(/^ready: 2 nodes answer, Truss among them/);
});
