import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatTimecode, frameAt, frames, parseTimecode, Refusal, snapToFrame, ticks } from '../index';
import { allowsDropFrame, isExactRate, rateName } from './rate';

const RATES = [
  ...[24, 25, 30, 48, 50, 60].map((num) => ({ num, den: 1 })),
  ...[24, 30, 48, 60].map((fps) => ({ num: fps * 1000, den: 1001 })),
];
const timebase = (name, dropFrame = false) => ({
  rate: RATES.find((rate) => rateName(rate) === name),
  dropFrame,
});
const TIMEBASES = [...RATES.map((rate) => [rateName(rate), false]), ['29.97', true], ['59.94', true]];

describe.each(TIMEBASES)('at %s fps, drop-frame %s', (name, dropFrame) => {
  const base = timebase(name, dropFrame);
  const { rate } = base;
  const fps = Math.round(Number(name));

  it('labels eleven minutes as a counter would', () => {
    const two = (n) => String(n).padStart(2, '0');
    const wrong = [];
    let frame = 0;
    for (let second = 0; second < 660; second++) {
      const skips = dropFrame && second % 60 === 0 && second % 600 !== 0;
      for (let n = skips ? fps / 15 : 0; n < fps; n++, frame++) {
        if (n > 4 && n < fps - 1) continue;
        const label = `00:${two(Math.floor(second / 60))}:${two(second % 60)}${dropFrame ? ';' : ':'}${two(n)}`;
        if (formatTimecode(frame, base) !== label || parseTimecode(label, base) !== frame) wrong.push(label);
      }
    }
    expect(wrong).toEqual([]);
  });

  it('takes any frame of a day to timecode and to ticks, and back', () => {
    expect(isExactRate(rate)).toBe(true);
    const property = fc.property(fc.nat(fps * 86_400), (frame) => {
      const time = frames(frame, rate);
      const back = [
        parseTimecode(formatTimecode(frame, base), base),
        frameAt(time, rate),
        frameAt(time - 1, rate),
      ];
      expect([...back, snapToFrame(time - 1999, rate)]).toEqual([frame, frame, frame - 1, time]);
    });
    fc.assert(property, { seed: 2404 });
  });
});

it('allows drop-frame only at 29.97 and 59.94', () => {
  expect(RATES.filter(allowsDropFrame).map(rateName)).toEqual(['29.97', '59.94']);
});

it.each(['00:01:00;01', '00:00:00:30', '00:60:00:00', '00:00:60:00', '1:02:03', ''])(
  'refuses "%s" in drop-frame',
  (text) => {
    expect(() => parseTimecode(text, timebase('29.97', true))).toThrow(Refusal);
  },
);

it.each([Number.NaN, Infinity, 2 ** 53])('refuses %s as a count of ticks', (count) => {
  expect(() => ticks(count)).toThrow(RangeError);
});

const samples = process.env.SEQUOIA_SAMPLES;

it.skipIf(!samples)('agrees with OpenTimelineIO’s vectors in SEQUOIA_SAMPLES', () => {
  const text = readFileSync(join(samples, 'timecode', 'timecode-vectors.csv'), 'utf8');
  const rows = text.trim().split(/\r?\n/).slice(1);
  expect(rows.length).toBeGreaterThan(0);
  for (const [rate, drop, frame, label] of rows.map((row) => row.split(','))) {
    const base = timebase(rate, drop === 'true');
    expect([formatTimecode(Number(frame), base), parseTimecode(label, base)]).toEqual([label, Number(frame)]);
  }
});
