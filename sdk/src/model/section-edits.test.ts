import { produce } from 'immer';
import { describe, expect, it } from 'vitest';
import { registryOf, section, track } from '../evaluate/stage.fixture';
import { createSection, Refusal, sectionIndex } from '../index';
import { clearRange, clipSection, healSeam, splitSection } from './section-edits';

const eased = section('a', 10, 50, { easeIn: 4, easeOut: 6, dissolve: 2, offset: 100 });
const edited = (sections, change) =>
  sectionIndex(produce(track('t', sections), (draft) => void change(draft))).sections;
const ranges = (sections) => sections.map(({ start, end }) => [start, end]);

it('refuses a section of no length', () => {
  expect(() => createSection(registryOf().tracks.get('test.levels'), { start: 5, end: 5 })).toThrow(Refusal);
});

it('clips a section with its content in place, and without the eases of the edges it loses', () => {
  expect(clipSection(eased, 20, 99)).toStrictEqual(section('a', 20, 50, { easeOut: 6, offset: 110 }));
  expect(clipSection(eased, 0, 30)).toStrictEqual(
    section('a', 10, 30, { easeIn: 4, dissolve: 2, offset: 100 }),
  );
});

it('splits a section in two, of which the earlier keeps the id', () => {
  const parts = edited([eased], (draft) => splitSection(draft, eased, 30));
  expect(ranges(parts)).toEqual([
    [10, 30],
    [30, 50],
  ]);
  expect(parts.map(({ id }) => id === 'a')).toEqual([true, false]);
});

describe('clearing a range', () => {
  const row = [section('a', 0, 20), section('b', 20, 30), section('c', 30, 60)];
  const cleared = (start, end) => edited(row, (draft) => clearRange(draft, { start, end }));

  it('removes what is inside it and trims what reaches into it', () => {
    expect(ranges(cleared(10, 40))).toEqual([
      [0, 10],
      [40, 60],
    ]);
  });

  it('splits what spans it', () => {
    expect(ranges(cleared(40, 50)).slice(2)).toEqual([
      [30, 40],
      [50, 60],
    ]);
  });

  it('leaves what only touches it', () => {
    expect(cleared(20, 30)).toEqual([row[0], row[2]]);
  });

  it('does nothing if it is empty', () => {
    expect(cleared(10, 10)).toEqual(row);
  });
});

describe('healing a seam', () => {
  it('undoes a split', () => {
    const healed = edited([eased], (draft) => {
      splitSection(draft, eased, 30);
      healSeam(draft, 30);
    });
    expect(healed).toEqual([eased]);
  });

  it.each([
    ['has other data', { offset: 10, level: 2 }],
    ['starts its content afresh', {}],
    ['dissolves', { offset: 10, dissolve: 3 }],
  ])('keeps a later section that %s', (_, options) => {
    const pair = [section('a', 0, 10), section('b', 10, 20, options)];
    expect(edited(pair, (draft) => healSeam(draft, 10))).toEqual(pair);
  });
});
