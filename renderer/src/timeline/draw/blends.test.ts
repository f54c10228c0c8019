import { weightsAt } from '@sequoia/sdk';
import { SectionIndex } from '@sequoia/sdk/internal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Blends } from './blends';

const indexOf = (...placements) => new SectionIndex(placements.map((one, i) => ({ id: `s${i}`, ...one })));

function drawn(...placements) {
  return new Blends(indexOf(...placements), 2)
    .within(-Infinity, Infinity, 0)
    .map(({ start, end, parts }) => [
      start,
      end,
      ...parts.map(({ weights }) => weights.map((weight) => Number(weight.toFixed(2)))),
    ]);
}

test('an overlap crosses, an ease rises, and what is at full weight is left alone', () => {
  const plain = { start: 9000, end: 10_000 };
  const last = { start: 11_000, end: 14_000, easeOut: 1000 };
  expect(drawn({ start: 0, end: 4000, easeIn: 1000 }, { start: 3000, end: 8000 }, plain, last)).toEqual([
    [0, 1000, [0, 1]],
    [3000, 4000, [1, 0], [0, 1]],
    [13_000, 14_000, [1, 0]],
  ]);
});

test('a section inside another takes its share by its own eases, and a dissolve reaches past the cut', () => {
  expect(drawn({ start: 0, end: 9000 }, { start: 2000, end: 5000, easeIn: 1000 })).toEqual([
    [2000, 3000, [1, 0], [0, 1]],
    [3000, 5000, [0, 0], [1, 1]],
  ]);
  expect(drawn({ start: 0, end: 4000 }, { start: 4000, end: 9000, dissolve: 2000 })).toEqual([
    [4000, 6000, [1, 0], [0, 1]],
  ]);
});

test('what is drawn is the weight that is evaluated, however sections lie', () => {
  const step = (most) => fc.integer({ min: 0, max: most }).map((n) => n * 1000);
  const placement = fc
    .record({ start: step(12), length: step(7), easeIn: step(3), easeOut: step(3), dissolve: step(1) })
    .map(({ length, ...rest }) => ({ ...rest, end: rest.start + length + 1000 }));
  const property = fc.property(
    fc.array(placement, { maxLength: 5 }),
    fc.integer({ min: 1, max: 3 }),
    (list, limit) => {
      const index = indexOf(...list);
      const blends = new Blends(index, limit).within(-Infinity, Infinity, 0);
      let worst = 0;
      for (let time = 130; time < 20_000; time += 310) {
        const blend = blends.find(({ start, end }) => start <= time && time < end);
        for (const { section, weight } of weightsAt(index, time, limit)) {
          const weights = blend?.parts.find(({ i }) => index.sections[i] === section).weights ?? [1, 1];
          const at = blend ? ((time - blend.start) / (blend.end - blend.start)) * (weights.length - 1) : 0;
          const [a, b] = weights.slice(Math.floor(at));
          worst = Math.max(worst, Math.abs(a + (b - a) * (at % 1) - weight));
        }
      }
      // A pixel of a row's height.
      expect(worst).toBeLessThan(1 / 22);
    },
  );
  fc.assert(property, { seed: 5, numRuns: 400 });
});
