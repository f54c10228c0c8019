import { seconds } from '@sequoia/sdk';
import { expect, test } from 'vitest';
import { isOverdue } from './overdue';

/** The song was at 10 s when the clock read 100 s. */
const overdue = (anchor, pass, start, now) =>
  isOverdue(
    { position: seconds(10), clock: seconds(100), speed: 1, loop: null, pass: 5, ...anchor },
    pass,
    seconds(start),
    seconds(now),
  );

test.each([
  ['in plain play', {}, 5, 20, 110],
  ['at half speed', { speed: 0.5 }, 5, 20, 120],
  ['in the third lap of a loop', { loop: { start: seconds(8), end: seconds(12) } }, 7, 9, 107],
  ['behind where timecode has picked the playhead up', {}, 5, 1, 100],
])('a cue is overdue two seconds after it was passed: %s', (_, anchor, pass, start, passed) => {
  expect([1.9, 2.1].map((late) => overdue(anchor, pass, start, passed + late))).toEqual([false, true]);
});

test('a fixed step sends its cues, however long it is', () => {
  expect(overdue({ speed: 0 }, 5, 1, 1000)).toBe(false);
});
