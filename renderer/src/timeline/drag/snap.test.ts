import { createSong, frames, seconds } from '@sequoia/sdk';
import { parseOffset, parseTime } from '@sequoia/sdk/internal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { offsetText, timeText } from './drag';
import { snap } from './snap';

const song = createSong('Song', {
  length: seconds(600),
  tempo: [{ at: 0, bpm: 120, beatsPerBar: 4 }],
  markers: [{ id: 'm', name: 'M', at: seconds(3.25) }],
});
const track = { sections: { a: { id: 'a', start: seconds(5.2), end: seconds(6.3) } } };
const kinds = { frame: true, beat: true, marker: true, edge: true, playhead: true };
/** A hundred pixels a second. */
const snapping = { song, kinds, scale: seconds(0.01), tracks: [track], marks: [], playhead: seconds(8.75) };

test.each([
  ['a beat', 1.04, 1],
  ['a marker', 3.2, 3.25],
  ['an edge', 6.26, 6.3],
  ['the playhead', 8.8, 8.75],
])('an edge snaps to %s within reach', (_, from, to) => {
  expect(snap(snapping, [seconds(from)])).toEqual({ time: seconds(to), guide: seconds(to) });
});

test('out of reach it lands on a frame, and with snapping off where it is', () => {
  expect(snap(snapping, [seconds(1.21)])).toEqual({ time: frames(36, song.rate) });
  expect(snap({ ...snapping, kinds: {} }, [seconds(1.04)])).toEqual({ time: seconds(1.04) });
});

test('of two edges that move together, the nearer to a target decides', () => {
  expect(snap(snapping, [seconds(1.05), seconds(3.24)])).toEqual({
    time: seconds(1.06),
    guide: seconds(3.25),
  });
});

test('what is being dragged does not attract itself', () => {
  expect(snap(snapping, [seconds(6.26)], new Set(['a'])).guide).toBeUndefined();
});

test('zoomed out, bars stand in for beats', () => {
  expect(snap({ ...snapping, scale: seconds(0.2) }, [seconds(100.6)]).time).toBe(seconds(100));
});

test('the host reads times and distances back to the tick', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: seconds(7200) }), (time) => {
      expect(parseTime(timeText(time), song)).toBe(time);
      expect(parseOffset(offsetText(-time), song)).toBe(-time);
    }),
    { seed: 3 },
  );
});
