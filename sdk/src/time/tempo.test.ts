import fc from 'fast-check';
import { expect, it } from 'vitest';
import { barAt, beatAt, seconds, timeOfBar, timeOfBeat } from '../index';
import { tempoAt } from './tempo';

/** Two bars of 4/4 at 120 from the first second, then 3/4 at 60. */
const map = [
  { at: seconds(1), bpm: 120, beatsPerBar: 4 },
  { at: seconds(5), bpm: 60, beatsPerBar: 3 },
];

it.each([
  [0, -2, -0.5, 120],
  [1, 0, 0, 120],
  [2.5, 3, 0.75, 120],
  [5, 8, 2, 60],
  [9.5, 12.5, 3.5, 60],
])('at %s s it is beat %s and bar %s, at %s bpm', (second, beat, bar, bpm) => {
  const time = seconds(second);
  expect([beatAt(map, time), barAt(map, time), tempoAt(map, time).bpm]).toEqual([beat, bar, bpm]);
  expect([timeOfBeat(map, beat), timeOfBar(map, bar)]).toEqual([time, time]);
});

it('takes any time to beats or bars and back to the same tick', () => {
  const change = fc.record({
    at: fc.nat(seconds(600)),
    bpm: fc.double({ min: 20, max: 300, noNaN: true }),
    beatsPerBar: fc.integer({ min: 1, max: 12 }),
  });
  const property = fc.property(fc.array(change, { minLength: 1 }), fc.nat(seconds(700)), (changes, time) => {
    const map = changes.toSorted((a, b) => a.at - b.at);
    expect([timeOfBeat(map, beatAt(map, time)), timeOfBar(map, barAt(map, time))]).toEqual([time, time]);
  });
  fc.assert(property, { seed: 2405 });
});
