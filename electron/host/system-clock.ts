import { TICKS_PER_SECOND, type Ticks } from '@sequoia/sdk';
import type { ClockSource } from '@sequoia/sdk/internal';

/** Steady across changes of the wall clock, and the same in every process until the machine restarts. */
export const systemClock: ClockSource = {
  now: () => Number((process.hrtime.bigint() * BigInt(TICKS_PER_SECOND)) / 1_000_000_000n) as Ticks,
};
