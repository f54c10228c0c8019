import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { definePlugin } from './custom-builder';
import { Linker } from './linker';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** An entry that starts an interval and a loop of timeouts, and sets one timeout for a minute later. */
function ticking(heard, name, fails = false) {
  return (_require, module, _console, _guard, setTimeout, setInterval) => {
    const again = () => {
      heard.add(`${name} loop`);
      setTimeout(again, 100);
    };
    again();
    setInterval(() => heard.add(`${name} interval`), 100);
    setTimeout(() => heard.add(`${name} once`), 60_000);
    if (fails) throw new Error('No');
    module.exports = { default: definePlugin(() => {}) };
  };
}

test("a replaced or failed entry's timers stop repeating, and a carried one's go on", () => {
  const heard = new Set();
  const linker = new Linker({ require: () => undefined, consoleFor: () => console });
  const follow = (...stamps) =>
    linker.follow(
      stamps.map((stamp) => ({ id: stamp[0], packageName: stamp[0], stamp })),
      ({ stamp }) => ticking(heard, stamp, stamp === 'c1'),
    );
  follow('a1', 'b1');
  linker.setUp('a', ticking(heard, 'view of a1'), 'defineView', {});
  linker.setUp('b', ticking(heard, 'first view'), 'defineView', {});
  follow('a2', 'b1', 'c1');
  linker.setUp('b', ticking(heard, 'second view'), 'defineView', {});
  vi.advanceTimersByTime(3000);
  heard.clear();

  vi.advanceTimersByTime(1000);
  const running = ['a2', 'b1', 'second view'].flatMap((name) => [`${name} loop`, `${name} interval`]);
  expect(heard).toEqual(new Set(running));
  vi.advanceTimersByTime(60_000);
  expect(heard).toContain('a1 once');
});

test('an entry finds no addEventListener where the platform has none, as a library that looks for one expects', () => {
  let found: unknown = 'not run';
  const entry = (_require, module, _console, _guard, _timeout, _interval, _frame, addEventListener) => {
    found = addEventListener;
    module.exports = { default: definePlugin(() => {}) };
  };
  const linker = new Linker({ require: () => undefined, consoleFor: () => console });
  linker.follow([{ id: 'a', packageName: 'a', stamp: 'a1' }], () => entry);
  expect(found).toBeUndefined();
});
