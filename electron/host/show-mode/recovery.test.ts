import { seconds } from '@sequoia/sdk';
import { expect, it } from 'vitest';
import { judgeCrash } from './recovery';

const WALL = 1_800_000_000_000;

/** The last host was alive at 1000 s on the steady clock. */
const after = (outage, { wall = outage, crashes = [] } = {}) =>
  judgeCrash(
    { clock: seconds(1000), wall: WALL, crashes: crashes.map(seconds) },
    seconds(1000 + outage),
    WALL + wall * 1000,
  );

it('carries on for up to 30 s after a crash, and no longer', () => {
  expect(after(30)).toMatchObject({ playsOn: true, arms: true });
  expect(after(30.1)).toMatchObject({ playsOn: false, arms: false });
  expect(after(30.1).message).toMatch(/more than 30 s ago/);
});

it.each([
  ['set forward', 2, 3600],
  ['set back', 2, -3600],
  ['restarted with the machine', -900, 20],
])('trusts no clock that was %s', (_, outage, wall) => {
  const { message, ...verdict } = after(outage, { wall });
  expect(verdict).toMatchObject({ playsOn: false, arms: false });
  expect(message).toMatch(/clock has changed/);
});

it('plays on, disarmed, from the third crash in two minutes', () => {
  expect(after(1, { crashes: [950] }).arms).toBe(true);
  expect(after(1, { crashes: [900, 950] })).toMatchObject({ playsOn: true, arms: false });
  expect(after(1, { crashes: [800, 950] })).toMatchObject({ arms: true, crashes: [950, 1000].map(seconds) });
});
