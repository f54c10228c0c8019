import { TICKS_PER_SECOND, type Ticks, ticks } from './ticks';

/** Frames a second, as an exact ratio: 29.97 is 30000/1001. */
export interface Rate {
  num: number;
  den: number;
}

function ticksPerFrame(rate: Rate): number {
  return (TICKS_PER_SECOND * rate.den) / rate.num;
}

/** The length of `count` frames, which is also the time at which frame `count` begins. */
export function frames(count: number, rate: Rate): Ticks {
  return ticks(count * ticksPerFrame(rate));
}

/** The frame that is on screen at `time`. */
export function frameAt(time: number, rate: Rate): number {
  return Math.floor(time / ticksPerFrame(rate));
}

/** The frame boundary nearest to `time`. */
export function snapToFrame(time: number, rate: Rate): Ticks {
  return frames(Math.round(time / ticksPerFrame(rate)), rate);
}

/** Whether a frame at this rate is a whole number of ticks. */
export function isExactRate(rate: Rate): boolean {
  return Number.isInteger(ticksPerFrame(rate));
}

/** Drop-frame numbering exists only for 29.97 and its multiples. */
export function allowsDropFrame(rate: Rate): boolean {
  return rate.den === 1001 && rate.num % 30_000 === 0;
}

/** As people say it: `25`, `29.97`, `23.976`. */
export function rateName(rate: Rate): string {
  return String(Number((rate.num / rate.den).toFixed(3)));
}
