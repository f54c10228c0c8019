import { expect, it } from 'vitest';
import { sectionIndex } from '../index';
import { binding, section, showOf, stage, track } from './stage.fixture';

/** How often `work` reads the index of a track of one-shots that are also blended and observed. */
function reads(count, work) {
  // The bed underlies all the others, so a search that walks back to it would show.
  const sections = Array.from({ length: count }, (_, i) => section(`s${i}`, i * 100, i * 100 + 120));
  const tracks = ['levels', 'cues'].map((type) =>
    track(type, [section('bed', 0, count * 100), ...sections], { type }),
  );
  const staged = stage(showOf([binding('lamp', tracks)]), undefined, { onLifecycle() {}, onOneShot() {} });
  const middle = count * 50;
  staged.composer.evaluate(middle, middle, 'Jump');
  staged.go(middle + 1);
  let total = 0;
  const get = (target, key) => {
    total++;
    return target[key];
  };
  for (const index of tracks.map(sectionIndex)) {
    for (const key of ['sections', 'starts', 'ends', 'outer']) index[key] = new Proxy(index[key], { get });
  }
  work(staged, middle);
  return total;
}

it.each([
  ['forward', 7],
  ['in reverse', -7],
])('plays %s with the same work at 5,000 sections a track as at 100', (_, by) => {
  const play = ({ go }, middle) => {
    for (let n = 1; n <= 300; n++) go(middle + n * by);
  };
  expect(reads(100, play)).toBeGreaterThan(300);
  expect(reads(5000, play)).toBe(reads(100, play));
});

it('seeks over 50 times the sections with less than twice the work', () => {
  const seek = ({ go }, middle) => go(middle / 10, 'Jump');
  expect(reads(5000, seek)).toBeLessThan(2 * reads(100, seek));
});
