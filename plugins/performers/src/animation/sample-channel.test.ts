import { expect, test } from 'vitest';
import { sampleChannel } from './sample-channel';

const at = (interpolation, times, values, seconds, property = 'morphs') =>
  sampleChannel(
    { property, interpolation, times: Float32Array.from(times), values: Float32Array.from(values) },
    seconds,
    [],
  );

test('steps hold, lines blend, and both hold their ends', () => {
  const both = (seconds) =>
    ['step', 'linear'].map((kind) => at(kind, [1, 2, 4], [0, 8, 4, 0, 2, 2], seconds));
  expect(both(0)).toEqual([
    [0, 8],
    [0, 8],
  ]);
  expect(both(1.25)).toEqual([
    [0, 8],
    [1, 6],
  ]);
  expect(both(2)).toEqual([
    [4, 0],
    [4, 0],
  ]);
  expect(both(3)).toEqual([
    [4, 0],
    [3, 1],
  ]);
  expect(both(9)).toEqual([
    [2, 2],
    [2, 2],
  ]);
});

test('a cubic uses the tangents on the inside of a span, scaled by its length', () => {
  // t³ from 0 to 2 has slopes of 0 and 12. The 99s are the tangents on the outside.
  expect([0, 0.5, 1, 2].flatMap((t) => at('cubic', [0, 2], [99, 0, 0, 12, 8, 99], t))).toEqual([
    0, 0.125, 1, 8,
  ]);
  expect(at('cubic', [0, 2], [99, 0, 1, 1, 2, 99], 0.5)).toEqual([0.5]);
});

test('rotations turn evenly by the short way, and stay of unit length', () => {
  const half = Math.SQRT1_2;
  const [, y, , w] = at('linear', [0, 3], [0, 0, 0, 1, 0, -half, 0, -half], 1, 'rotation');
  expect(2 * Math.atan(y / w)).toBeCloseTo(Math.PI / 6, 5);
  const flat = [0, 0, 0, 0];
  const keys = [...flat, 0, 0, 0, 1, ...flat, ...flat, 0, 1, 0, 0, ...flat];
  expect(at('cubic', [0, 1], keys, 0.5, 'rotation')[1]).toBeCloseTo(half, 6);
});
