import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { CrewLink } from './crew-link';

let sockets: FakeSocket[];
let role: string | undefined;

/** It answers each ping at once, unless it is `holding` its answers. */
class FakeSocket {
  static OPEN = 1;
  readyState = 0;
  holding;

  constructor() {
    sockets.push(this);
    queueMicrotask(() => {
      this.readyState = 1;
      this.onopen();
    });
  }

  send(text) {
    const data = JSON.stringify({ type: 'pong', sent: JSON.parse(text).sent, clock: 0 });
    const answer = () => this.onmessage({ data });
    if (this.holding) this.holding.push(answer);
    else queueMicrotask(answer);
  }

  close() {
    this.readyState = 3;
  }
}

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

async function liveLink() {
  const link = new CrewLink('token', () => null);
  expect(link.state).toBe('connecting');
  await pass(1000);
  expect(link.state).toBe('live');
  return link;
}

beforeEach(() => {
  [sockets, role] = [[], 'crew'];
  vi.useFakeTimers({ toFake: ['setInterval', 'Date', 'performance'] });
  vi.stubGlobal('location', { host: 'host.invalid' });
  vi.stubGlobal('WebSocket', FakeSocket);
  vi.stubGlobal('fetch', async () => ({ json: async () => ({ role }) }));
});
afterEach(() => vi.useRealTimers().unstubAllGlobals());

it('notices a silent loss, is not fooled by answers that were held up, and comes back on a new socket', async () => {
  const link = await liveLink();
  sockets[0].holding = [];
  await pass(1500);
  expect(link.state).toBe('lost');
  await pass(1000);
  sockets[0].holding[0]();
  expect(link.state).toBe('lost');
  await pass(3000);
  expect([link.state, sockets.length]).toEqual(['live', 2]);
});

it('trusts nothing after a sleep that stopped its steady clock, or once the page is put away', async () => {
  const link = await liveLink();
  vi.setSystemTime(Date.now() + 60_000);
  expect(link.state).toBe('lost');
  await pass(500);
  expect(link.state).toBe('live');
  link.distrust();
  expect(link.state).toBe('lost');
});

it('tells a changed token and a full host from a lost one, and keeps trying', async () => {
  const link = await liveLink();
  role = undefined;
  sockets[0].onclose({ code: 1006 });
  expect(link.state).toBe('lost');
  await pass(500);
  expect(link.state).toBe('refused');
  role = 'crew';
  await pass(5000);
  expect(link.state).toBe('live');
  sockets[1].onclose({ code: 1013 });
  expect(link.state).toBe('full');
});
