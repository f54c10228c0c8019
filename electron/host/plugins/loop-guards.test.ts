import { expect, test } from 'vitest';
import { guardLoops } from './loop-guards';

/** Runs code with a guard that checks at every lap. */
function run(code, sources = []) {
  const guarded = guardLoops(code, sources);
  expect(guarded.split('\n')).toHaveLength(code.split('\n').length);
  let laps = 0;
  const value = new Function('__loopGuard', guarded)({ laps: 0, check: () => laps++ });
  expect(value).toEqual(new Function(code)());
  return laps;
}

test.each([
  ['let n = 0; for (let i = 0; i < 3; i++) n += i; return n;', 3],
  ['let n = 0; while (n++ < 3); return n;', 3],
  ['let n = 0; do n++; while (n < 3); return n;', 3],
  ["let s = '雾😀'; for (const key in { a: 1, b: 2 }) for (const c of 'xy') s += key + c; return s;", 6],
  ['let n = 0;\nouter: for (const a of [1, 2])\nfor (;;) { n += a; continue outer; }\nreturn n;', 4],
  ['let n = 0; if (n) for (;;) n++; else n = 7; return n;', 0],
  ["return 'for (;;) {}';", 0],
])('%j does as before, and checks at each lap', (code, laps) => expect(run(code)).toBe(laps));

test("a library's loops are left as they are", () => {
  const loop = 'for (const _ of [1, 2]);';
  const code = `// node_modules/x/index.js\n${loop}\n// main.ts\n${loop}\nreturn 1;`;
  expect(run(code, ['node_modules/x/index.js', 'main.ts'])).toBe(2);
});

test('a string that reads like a heading is left whole', () => {
  expect(run('// main.ts\nfor (const _ of [1]) return `\n// main.ts\n`;', ['main.ts'])).toBe(1);
});
