import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pack, unpack } from './pack';

it('gives back any plain data, with its typed arrays and what JSON lacks', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(undefined, null, true, Number.NaN, Infinity, -Infinity, 0, -1.5, '', '小美'),
      fc.uint8Array(),
      fc.int16Array(),
      fc.float32Array(),
      fc.float64Array().map((array) => array.subarray(1)),
      fc.array(tie('value')),
      fc.dictionary(fc.constantFrom('a', '0', '', 'toJSON', '__proto__'), tie('value'), {
        noNullPrototype: true,
      }),
    ),
  }));
  fc.assert(
    fc.property(value, (given) => void expect(unpack(pack(given))).toStrictEqual(given)),
    { seed: 1, numRuns: 100 },
  );
});

it('keeps one copy of an array that many share, and copies none as it unpacks', () => {
  const times = new Float32Array(1000);
  const packed = pack(Array.from({ length: 10 }, () => ({ times })));
  expect(packed.length).toBeLessThan(times.byteLength + 500);
  const [first, second] = unpack(packed);
  expect(first.times).toBe(second.times);
  expect(first.times.buffer).toBe(packed.buffer);
});

it('refuses what is not plain data, and bytes that are cut short', () => {
  const loop = { next: {} };
  loop.next = loop;
  expect(() => pack({ bones: new Map() })).toThrow('a Map, which is not plain data');
  expect(() => pack([new (class Vector3 {})()])).toThrow('a Vector3');
  expect(() => pack(loop)).toThrow('holds itself');
  expect(() => pack('x'.repeat(8e6))).toThrow('more than 8 MB');
  expect(() => unpack(pack(new Float64Array(4)).slice(0, -8))).toThrow();
});
