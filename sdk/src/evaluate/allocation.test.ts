import { getHeapStatistics } from 'node:v8';
import { freeze } from 'immer';
import { expect, it } from 'vitest';
import { createSong, z } from '../index';
import { binding, item, registryOf, section, showOf, stage, track } from './stage.fixture';

const LENGTH = 10_000_000;
const STEPS = 2000;
/** Code boxes its fractions until it has been optimised, which takes longer on a busy machine. */
const MOST_ROUNDS = 500;

/** The fewest whole bytes that a step allocated, over rounds in which no section starts or ends. */
function bytesPerStep({ go }) {
  let time = LENGTH / 2;
  let least = Infinity;
  for (let round = 0; round < MOST_ROUNDS && least > 0; round++) {
    const before = getHeapStatistics().used_heap_size;
    for (let n = 0; n < STEPS; n++) go(++time);
    const grown = getHeapStatistics().used_heap_size - before;
    // A round in which the heap shrank had a collection, and says nothing.
    if (grown >= 0) least = Math.min(least, Math.floor(grown / STEPS));
  }
  return least;
}

const registry = registryOf({}, { resolve() {} });
registry.add('nesting', {
  setup(builder) {
    const section = builder.registerSection('nest', { model: z.any(), nests: ({ data }) => data });
    builder.registerTrack('nests', { section });
  },
});
const listening = { onLifecycle() {}, onOneShot() {} };

const lamps = [
  binding('lamp', [
    track('fade', [section('in', 0, LENGTH, { level: 0.5, easeIn: LENGTH })]),
    track('crossfade', [
      section('a', 0, LENGTH - 1, { level: 0.25 }),
      section('b', 1, LENGTH, { level: 0.75 }),
    ]),
    track('cues', [section('fired', 0, 1), section('to-come', LENGTH - 1, LENGTH)], { type: 'cues' }),
    track('empty'),
  ]),
];

it('allocates nothing in a steady step, with fades, crossfades, cues and listeners', () => {
  const run = stage(showOf(lamps, { length: LENGTH }), registry, listening);
  expect(bytesPerStep(run)).toBe(0);
  expect(run.level()).toBeCloseTo(0.25 + (0.5 * run.composer.time) / LENGTH);
});

it('allocates nothing while nested songs crossfade, two levels deep', () => {
  const nest = (id, song, start, end, speed = 1) =>
    item(id, '', { type: 'nesting.nest', start, end, data: { song, speed, loop: true, cast: {} } });
  const playing = (id, sections) => [
    binding(null, [{ ...track(`${id}-nests`, sections), type: 'nesting.nests' }], {
      id,
      type: 'nesting.nests',
    }),
  ];
  const songs = Object.entries({
    song: playing('outer', [nest('first', 'middle', 0, LENGTH - 1), nest('second', 'child', 1, LENGTH, 0.5)]),
    middle: playing('inner', [nest('backwards', 'child', 0, LENGTH, -1)]),
    child: lamps,
  }).map(([id, bindings]) => createSong(id, { id, bindings, length: LENGTH }));
  const run = stage(freeze({ ...showOf(lamps), songs }, true), registry, listening);
  expect(bytesPerStep(run)).toBe(0);
  // Three nesting sections, and the lamp's three in each of its two playings.
  expect(run.composer.getEvalSections()).toHaveLength(3 + 2 * 3);
});
