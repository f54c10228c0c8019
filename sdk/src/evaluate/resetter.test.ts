import { afterEach, expect, it, vi } from 'vitest';
import { z } from '../index';
import { Resetter } from './resetter';

afterEach(() => {
  z.config({ jitless: false });
  vi.unstubAllGlobals();
});

function resetsAnyKey() {
  const keys = ['level', 'two words', '"]; throw 1; //', '\u2028\\', '0'];
  const objects = [keys, keys.slice(1).reverse()].map((own, n) => ({
    state: Object.seal(Object.fromEntries(own.map((key) => [key, 'written']))),
    keys: own,
    rest: own.map((key) => `${key} ${n}`),
  }));
  new Resetter(objects).reset();
  for (const [n, { state, keys }] of objects.entries())
    expect(state).toEqual(Object.fromEntries(keys.map((key) => [key, `${key} ${n}`])));
}

it('makes no code where that is forbidden, as in a window', () => {
  z.config({ jitless: true });
  vi.stubGlobal('Function', undefined);
  resetsAnyKey();
});

it('resets keys of any spelling', resetsAnyKey);
