import { TICKS_PER_SECOND } from '@sequoia/sdk';
import type { Entry } from './entry';

/** Sums of such times are still exact to well within a tick. */
const MOST_HOURS = 10_000;

/** Half-open, in ticks that need not be whole. */
export interface Span {
  start: number;
  end: number;
}

export interface Time {
  ticks: number;
  /** Units a second: a frame rate, a sample rate or 1. */
  rate: number;
}

export const within = (a: Span, b: Span): Span => ({
  start: Math.max(a.start, b.start),
  end: Math.min(a.end, b.end),
});

/** 23.98, 23.976 and 23.976025 all stand for 24000/1001, and a float's 25.000001 for 25. */
function meantRate(rate: number): number {
  const whole = Math.round(rate);
  if (whole > 0 && Math.abs(rate - whole) < 0.001) return whole;
  const ntsc = (whole * 1000) / 1001;
  return whole > 0 && whole % 6 === 0 && Math.abs(rate - ntsc) < 0.007 ? ntsc : rate;
}

/** A RationalTime. Some writers give a time of zero no rate. */
export function readTime(entry: Entry): Time {
  const [value, rate] = [entry.number('value'), meantRate(entry.number('rate'))];
  if (value === 0) return { ticks: 0, rate };
  if (rate <= 0) entry.refuse('rate should be more than 0');
  if (Math.abs(value / rate) > MOST_HOURS * 3600) entry.refuse(`this time is more than ${MOST_HOURS} hours`);
  return { ticks: (value * TICKS_PER_SECOND) / rate, rate };
}

/** A TimeRange, with the rate of its duration. */
export function readRange(entry: Entry): Span & Pick<Time, 'rate'> {
  const start = readTime(entry.required('start_time')).ticks;
  const { ticks, rate } = readTime(entry.required('duration'));
  return { start, end: start + ticks, rate };
}
