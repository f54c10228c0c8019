import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { Refusal } from '../refusal';
import { Hang, pluginCalls } from './plugin-calls';

let now = 0;
let errors: unknown[][];

/** Runs a plugin's loop for as long as the clock takes to advance by `ms`. */
function spin(guard, ms, msALap = 0.01) {
  for (const until = now + ms; now < until; now += msALap) if (--guard.laps < 0) guard.check();
}

beforeEach(() => {
  errors = [];
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  pluginCalls.patience = { stepMs: 100, requestMs: 1000 };
  pluginCalls.onError = (...args) => errors.push(args);
});
afterEach(() => vi.restoreAllMocks());

test('the limit is for one call, not for many short ones, and a request has longer than a step', () => {
  const guard = pluginCalls.loopGuard('a');
  for (let i = 0; i < 20; i++) pluginCalls.run('a', true, () => spin(guard, 50));
  pluginCalls.run('a', false, () => spin(guard, 500));
  expect(() => pluginCalls.run('a', true, () => spin(guard, 500))).toThrow(Hang);
});

test('a machine that sleeps in the middle of a call is no hang', () => {
  const guard = pluginCalls.loopGuard('a');
  pluginCalls.run('a', false, () => {
    spin(guard, 10);
    now += 3_600_000;
    spin(guard, 10);
  });
  expect(errors).toEqual([]);
});

test('time spent waiting for a core is no hang, where it can be told apart', () => {
  const guard = pluginCalls.loopGuard('a');
  pluginCalls.cpuTime = () => now / 10;
  onTestFinished(() => void Object.assign(pluginCalls, { cpuTime: undefined }));
  pluginCalls.run('a', true, () => spin(guard, 500));
  expect(() => pluginCalls.run('a', true, () => spin(guard, 1500))).toThrow(Hang);
});

test('the blame goes to the call that never returns: not to its caller, nor to what it keeps calling', () => {
  const guard = pluginCalls.loopGuard('helper');
  const forever = () => {
    for (;;) pluginCalls.run('helper', true, () => spin(guard, 5));
  };
  expect(() => pluginCalls.run('camera', true, () => pluginCalls.run('stuck', true, forever))).toThrow(Hang);
  expect(errors).toEqual([['stuck', expect.any(Hang), true]]);
  expect(pluginCalls.marker[0]).toBe(0);
});

test('a plugin that hung in a step costs no second wait, until it is linked again', () => {
  const hang = (guard) => {
    const began = now;
    expect(() => pluginCalls.run('a', true, () => spin(guard, Infinity))).toThrow(Hang);
    return now - began;
  };
  const guard = pluginCalls.loopGuard('a');
  expect(hang(guard)).toBeGreaterThan(100);
  expect(hang(guard)).toBe(0);
  expect(hang(pluginCalls.loopGuard('a'))).toBeGreaterThan(100);
});

test('a refusal is no fault', () => {
  const refuse = () => {
    throw new Refusal('Not now');
  };
  expect(() => pluginCalls.run('a', false, refuse)).toThrow('Not now');
  expect(errors).toEqual([]);
});
