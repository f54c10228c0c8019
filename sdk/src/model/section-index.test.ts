import fc from 'fast-check';
import { freeze, produce } from 'immer';
import { expect, it } from 'vitest';
import { spans } from '../evaluate/reference.fixture';
import { section, track } from '../evaluate/stage.fixture';
import { sectionIndex } from '../index';

it('finds what a linear scan finds, in whatever order it is asked', () => {
  const shapes = fc.array(fc.tuple(fc.nat(30), fc.nat(15), fc.nat(3)), { maxLength: 25, size: 'max' });
  const questions = fc.array(fc.tuple(fc.integer({ min: -1, max: 48 }), fc.nat(8)), { minLength: 5 });
  const property = fc.property(
    fc.constantFrom(0, 2 ** 32 - 15),
    shapes,
    questions,
    (origin, shapes, questions) => {
      const sections = shapes.map(([at, extra, dissolve], i) =>
        section(`s${i}`, origin + at, origin + at + extra + 1, { dissolve }),
      );
      const index = sectionIndex(track('t', sections));
      const all = spans(track('t', sections));
      const ids = (list) => list.map(({ id }) => id);
      for (const [at, length] of questions) {
        const [low, high] = [origin + at, origin + at + length];
        expect([
          index.at(low)?.id,
          ids(index.between(low, high)),
          ids(index.touching(low, high).map((i) => all[i])),
        ]).toEqual([
          all.findLast(({ start, end }) => start <= low && low < end)?.id,
          ids(all.filter(({ start, end }) => Math.max(start, low) < Math.min(end, high))),
          ids(all.filter(({ start, until }) => start <= high && low < until)),
        ]);
      }
    },
  );
  fc.assert(property, { seed: 2403, numRuns: 200 });
});

it('is built once for each version of a track’s sections', () => {
  const before = freeze(track('t', [section('a', 0, 10)]), true);
  expect(sectionIndex(produce(before, (draft) => void Object.assign(draft, { muted: true })))).toBe(
    sectionIndex(before),
  );
  expect(sectionIndex(produce(before, (draft) => void delete draft.sections.a)).sections).toEqual([]);
});

it('sees changes made in place to a track that is not frozen', () => {
  const loose = track('t', [section('a', 0, 10)]);
  sectionIndex(loose);
  loose.sections.a.end = 20;
  expect(sectionIndex(loose).touching(15, 15)).toEqual([0]);
});
