import { expect, it } from 'vitest';
import { Pacing } from './pacing';

const feed = (pacing, times) => {
  for (const time of times) pacing.record(time);
  return pacing.effort;
};

it('gives up thumbnails before sharpness while drawing is slow, and recovers', () => {
  const pacing = new Pacing(false);
  const best = pacing.effort;
  const eased = feed(pacing, Array(10).fill(100));
  expect(eased.thumbnailEveryMs).toBeGreaterThan(best.thumbnailEveryMs);
  expect(eased.scale).toBe(1);
  expect(feed(pacing, Array(100).fill(100)).scale).toBeLessThan(0.5);
  expect(feed(pacing, Array(100).fill(5))).toBe(best);
});

it('is not moved by one stall', () => {
  const pacing = new Pacing(true);
  const before = pacing.effort;
  expect(feed(pacing, [2000, ...Array(9).fill(35)])).toBe(before);
});
