import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { definePlugin, seconds, toSeconds, z } from '@sequoia/sdk';
import { instantAt, Registry, SteppedClock, sceneAt, Transport } from '@sequoia/sdk/internal';
import { describe, expect, it } from 'vitest';
import { History } from './history';

const live = z.object({
  level: z.number().default(0),
  scene: z.string().default('a'),
  channel: z.int().default(0),
  turn: z.array(z.number()).default([0, 0, 0, 1]),
});
const registry = new Registry();
registry.add(
  'test',
  definePlugin((builder) => {
    const restState = () => ({});
    builder.registerBinding('plain', { live, restState });
    const interpolateLive = (from, to, amount) => ({ ...from, scene: `${to.level} ${amount}` });
    builder.registerBinding('own', { live, restState, interpolateLive });
  }),
);
const show = { songs: [], objects: ['plain', 'own'].map((id) => ({ id, type: `test.${id}` })) };

/** A history that follows a playing transport, as a session's does. Times are in seconds. */
function rolling(limits = {}) {
  const clock = new SteppedClock();
  const leg = () => ({ clock: clock.now(), anchor: transport.anchor, takes: {} });
  const transport = new Transport(clock, 'song', () => history.noteTransport(leg()));
  const history = new History({ seconds: 120, intervalMs: 100, megabytes: 128, ...limits }, leg(), {});
  let objects = {};
  transport.play();
  const scene = (time) => sceneAt(history, seconds(time), show, registry);
  return {
    history,
    transport,
    clock,
    scene,
    wait: (time) => clock.advance(seconds(time)),
    kept: () => toSeconds(history.tapeAt(clock.now()) - history.startAt(clock.now())),
    liveAt: (time, object = 'plain') => scene(time).live[object],
    send(value, continuous, object = 'plain') {
      objects = { ...objects, [object]: value };
      const inputs = [{ type: 'test.input', object, value: { ...value } }];
      history.noteInputs(clock.now(), { ...instantAt(transport.anchor, clock.now()), inputs, revision: 0 });
      history.noteLive(clock.now(), objects, continuous);
    },
  };
}

describe('live state', () => {
  it('is sampled at the interval and interpolated, while every input keeps its stamp', () => {
    const { history, send, wait, liveAt } = rolling();
    for (let i = 0; i <= 100; i++, wait(0.01)) send({ level: i * i }, true);
    expect(history.samples.plain.map(({ live }) => Math.sqrt(live.level))).toEqual([
      0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100,
    ]);
    expect(liveAt(0.25).level).toBe((400 + 900) / 2);
    expect(history.performed.map(({ position }) => position)).toEqual(
      Array.from({ length: 101 }, (_, i) => i * 2400),
    );
  });

  it('never blends into a discrete change, or across a rest', () => {
    const { send, wait, liveAt } = rolling();
    send({ level: 0 }, true);
    wait(0.02);
    send({ level: 1 }, false);
    wait(5);
    send({ level: 2 }, true);
    expect([0.019, 0.02, 5.019, 5.02].map((time) => liveAt(time).level)).toEqual([0, 1, 1, 2]);
  });

  it('turns the short way, keeps whole numbers whole, and holds the rest, unless the binding has its own way', () => {
    const { send, wait, liveAt } = rolling();
    const half = Math.SQRT1_2;
    for (const object of ['plain', 'own']) send({}, true, object);
    wait(0.1);
    for (const object of ['plain', 'own'])
      send({ level: 0.5, scene: 'b', channel: 3, turn: [0, -half, 0, -half] }, true, object);
    const [sine, cosine] = [Math.sin, Math.cos].map((of) => expect.closeTo(of(Math.PI / 8)));
    expect(liveAt(0.05)).toEqual({ level: 0.25, scene: 'a', channel: 2, turn: [0, sine, 0, cosine] });
    expect(liveAt(0.05, 'own')).toMatchObject({ level: 0, scene: '0.5 0.5' });
  });
});

it('retraces seeks and loops, and is not used up by a long pause', () => {
  const { transport, wait, scene, kept } = rolling();
  wait(2);
  transport.seek(seconds(50));
  transport.setLoop({ start: seconds(50), end: seconds(52) });
  wait(3);
  transport.pause();
  wait(3600);
  transport.play();
  wait(0.5);
  expect(kept()).toBe(5.75);
  const at = (time) => [toSeconds(scene(time).position), scene(time).pass];
  expect([1, 3, 4.5, 5.1, 5.5].map(at)).toEqual([
    [1, 0],
    [51, 1],
    [50.5, 2],
    [51, 2],
    [51.25, 2],
  ]);
});

it('knows how far the pass of an input got: to a seek, to the end of the loop, and nowhere in reverse', () => {
  const { history, transport, clock, send, wait } = rolling();
  const then = (move) => {
    send({}, false);
    wait(2);
    move();
  };
  then(() => transport.seek(seconds(10)));
  transport.setLoop({ start: seconds(10), end: seconds(11) });
  then(() => transport.play(-1));
  then(() => transport.pause());
  expect(history.performed.map((entry) => history.reachedAfter(entry, clock.now()))).toEqual([
    seconds(2),
    seconds(11),
    undefined,
  ]);
});

it('keeps the set length, with the state that held at its start, until it is cleared', () => {
  const { history, clock, send, wait, kept, liveAt } = rolling({ seconds: 10 });
  send({ level: 7 }, false);
  wait(60);
  send({}, false, 'own');
  expect([kept(), history.performed.length, liveAt(50).level]).toEqual([10, 1, 7]);
  history.clear(clock.now());
  expect([kept(), history.performed.length, liveAt(60).level]).toEqual([0, 0, 7]);
});

describe('retained memory', () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const used = () => {
    collect();
    const { heapUsed, external } = process.memoryUsage();
    return (heapUsed + external) / 1e6;
  };

  /** Megabytes held after each stretch of minutes, with a pose 60 times a second, and cuts and seeks among them. */
  function held(limits, ...stretches) {
    const before = used();
    const { send, wait, transport, kept } = rolling({ intervalMs: 50, ...limits });
    const megabytes = stretches.map((minutes) => {
      for (let i = 0; i < minutes * 3600; i++) {
        wait(1 / 60);
        send({ level: i / 7, turn: [i / 3, i / 5, i / 9, i / 11] }, true);
        if (i % 30 === 0) send({ scene: `shot ${i}` }, false, 'own');
        if (i % 60 === 0) transport.seek(i);
      }
      return used() - before;
    });
    return { megabytes, kept: kept() };
  }
  const FLAT = 0.5;

  it('is flat over two hours', { timeout: 180_000 }, () => {
    const { megabytes, kept } = held({}, 5, 55, 60);
    expect(kept).toBe(120);
    expect(megabytes[0]).toBeGreaterThan(2);
    expect(Math.max(...megabytes) - megabytes[0]).toBeLessThan(FLAT);
  });

  it('would be seen to grow, within minutes, without the limits', () => {
    const { megabytes } = held({ seconds: 1e6, megabytes: 1e6 }, 5, 2);
    expect(megabytes[1] - megabytes[0]).toBeGreaterThan(4 * FLAT);
  });

  it('stays within the limit in bytes, which shortens the history', () => {
    const { megabytes, kept } = held({ seconds: 3600, megabytes: 4 }, 5);
    expect(megabytes[0]).toBeLessThan(4);
    expect(kept).toBeGreaterThan(30);
    expect(kept).toBeLessThan(120);
  });
});

it('holds two minutes of four performers with every bone and a face, and no more', () => {
  const { history, transport, clock, wait, kept } = rolling();
  const value = { time: 0, signal: 'on', layout: 'x'.repeat(1000), bytes: new Uint8Array(600) };
  for (let frame = 0; frame < 150 * 60; frame++) {
    wait(1 / 60);
    for (const object of 'abcd')
      history.noteSample(clock.now(), instantAt(transport.anchor, clock.now()), { type: 'x', object, value });
  }
  expect(kept()).toBe(120);
  expect(history.performed.length).toBeLessThan(123 * 60 * 4);
});
