import { EventEmitter } from 'node:events';
import { afterEach, expect, it, vi } from 'vitest';
import { Phones } from './phones';

const feed = vi.hoisted(() => ({ news: [], look: undefined, start() {}, stop() {} }));
vi.mock('./crew-feed', () => ({
  CrewFeed: new Proxy(Object, { construct: (_, [, look]) => Object.assign(feed, { look }) }),
}));

afterEach(() => vi.useRealTimers());

function phoneOf(phones) {
  const socket = Object.assign(new EventEmitter(), {
    OPEN: 1,
    readyState: 1,
    bufferedAmount: 0,
    got: [],
    send: (data) => socket.got.push(typeof data === 'string' ? 'pong' : String(data)),
    terminate: () => socket.emit('close'),
    ping: () => socket.emit('message', '{"sent":1,"camera":"a"}'),
  });
  phones.welcome(socket);
  return socket;
}

it('queues nothing for a phone that has stopped reading, then sends it only the present, or drops it', () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const phones = new Phones({ clock: { now: () => 0 } }, () => {});
  const [reading, slow] = [phoneOf(phones), phoneOf(phones)];
  const sheet = Buffer.from('sheet');
  const tell = (air) => {
    feed.news = [sheet, Buffer.from(air)];
    feed.look();
  };
  tell('1');
  slow.bufferedAmount = 1e5;
  tell('2');
  tell('3');
  slow.ping();
  slow.bufferedAmount = 0;
  slow.ping();
  expect(reading.got).toEqual(['sheet', '1', '2', '3']);
  expect(slow.got).toEqual(['sheet', '1', '3', 'pong']);

  slow.bufferedAmount = 1e5;
  vi.advanceTimersByTime(6000);
  for (const phone of [reading, slow]) phone.ping();
  feed.look();
  expect(phones.cameras).toEqual(['a']);
  for (let i = 0; i < 50; i++) reading.ping();
  expect(phones.cameras).toEqual([]);
});
