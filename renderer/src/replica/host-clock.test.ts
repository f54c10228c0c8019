import { expect, it } from 'vitest';
import { HostClock } from './host-clock';

const MS = 240;

it('trusts the quickest round trip, however late a busy window reads the others', () => {
  const clock = new HostClock();
  clock.sample(0, 5001 * MS, 400);
  clock.sample(500, 5501 * MS, 502);
  clock.sample(1000, 6001 * MS, 1900);
  expect(clock.at(2000)).toBe(7000 * MS);
});

it('starts afresh when the two clocks have parted, as after a sleep', () => {
  const clock = new HostClock();
  clock.sample(0, 5000 * MS, 0);
  clock.sample(1000, 90_010 * MS, 1020);
  expect(clock.at(1010)).toBe(90_010 * MS);
});
