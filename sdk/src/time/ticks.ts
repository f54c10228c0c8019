declare const unit: unique symbol;

/** A time or a duration: a safe integer count of 1/240,000 s. Never squeeze one into 32 bits. */
export type Ticks = number & { readonly [unit]: 'ticks' };

/** Exact for every frame rate from 23.976 to 60, and for milliseconds. */
export const TICKS_PER_SECOND = 240_000;

/** Half-open: `start` is in the range, `end` is not. */
export interface TimeRange {
  start: Ticks;
  end: Ticks;
}

/** Rounds `count` to a whole number of ticks. */
export function ticks(count: number): Ticks {
  // Adding 0 turns -0 into 0.
  const whole = Math.round(count) + 0;
  if (!Number.isSafeInteger(whole)) throw new RangeError(`${count} ticks is not a time`);
  return whole as Ticks;
}

export function seconds(count: number): Ticks {
  return ticks(count * TICKS_PER_SECOND);
}

export function toSeconds(time: number): number {
  return time / TICKS_PER_SECOND;
}

export function clampTicks(time: number, low: number, high: number): Ticks {
  return ticks(Math.max(low, Math.min(high, time)));
}

export const ZERO: Ticks = ticks(0);
