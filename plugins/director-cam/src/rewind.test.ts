import { seconds } from '@sequoia/sdk';
import { afterEach, expect, test, vi } from 'vitest';
import { FlightLog } from './designer/flight-log';
import { stanceAt } from './flight/path';
import { liveModel } from './model';
import { interpolateLive, liveAfterRewind } from './rewind';

const STANCE = { azimuth: 0, elevation: 5, distance: 6, rise: 0, side: 0, depth: 0, lens: 35 };
/** Flying round at 10° a second, with keys at these times. */
const flying = (times, more = {}) =>
  liveModel.parse({ flight: { keys: times.map((at) => ({ ...STANCE, at, azimuth: at * 10 })) }, ...more });

afterEach(() => vi.useRealTimers());

test('a flight is interpolated between samples that are far apart, and nothing else is', () => {
  const between = interpolateLive(flying([1, 1.1]), flying([2, 2.1], { bank: 1 }));
  expect(stanceAt(between.flight.keys, 1.5).azimuth).toBeCloseTo(15);
  expect(between.bank).toBe(0);
});

test('a rewind into a flight that has ended leaves the camera hovering, and the bank where it is', () => {
  const world = { clock: seconds(1.5), time: 0, pass: 3 };
  const live = liveAfterRewind({ live: flying([1, 2]) }, liveModel.parse({ bank: 1 }), world);
  expect(live).toMatchObject({
    bank: 1,
    flight: null,
    shot: { at: world, cut: { flight: { keys: [{ azimuth: 15 }] } } },
  });
});

test("the window's own camera goes back with the show's clock, and flies on from there", () => {
  vi.useFakeTimers();
  const sent = [];
  const { keys } = flying([0, 4]).flight;
  const log = new FlightLog(STANCE, (samples) => sent.push(...samples));
  for (let i = 1; i <= 40; i++) {
    vi.advanceTimersByTime(100);
    log.move({ ...STANCE, azimuth: i }, 0.1);
    log.follow(i / 10, keys);
  }
  vi.advanceTimersByTime(2500);
  log.follow(1.2, keys);
  // This window had run further back than the host, which was let go at 1.5.
  log.follow(1.5, keys.with(1, { ...STANCE, at: 1.5, azimuth: 15 }));
  expect(log.stance.azimuth).toBeCloseTo(15);
  vi.advanceTimersByTime(100);
  log.move({ ...STANCE, azimuth: 10 }, 0.1);
  log.flush();
  expect(sent.at(-1)).toMatchObject({ azimuth: 10, ago: 0 });
  expect(Math.max(...log.keys.map(({ azimuth }) => azimuth))).toBeCloseTo(12);
  expect(log.keys.at(-1).at).toBeCloseTo(1.3);
});
