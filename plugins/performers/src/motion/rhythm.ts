import { clamp } from './vector';

export const wrap = (value: number, period: number): number => value - Math.floor(value / period) * period;

/** 0 before `from`, 1 after `to`, and smooth between. */
export function ease(value: number, from: number, to: number): number {
  const t = clamp((value - from) / (to - from), 0, 1);
  return t * t * (3 - 2 * t);
}

/** Rises from 0 at `from` to 1 and is back at 0 by `to`. */
export function arc(value: number, from: number, to: number): number {
  return value > from && value < to ? Math.sin((Math.PI * (value - from)) / (to - from)) : 0;
}

/** 1 on each beat, 0 half-way between. */
export const bounce = (beat: number): number => 0.5 + 0.5 * Math.cos(2 * Math.PI * beat);

/** 1 on even beats and −1 on odd ones. */
export const swing = (beat: number): number => Math.cos(Math.PI * beat);

/** Like `swing`, but it holds each side and then snaps to the other. */
export function snap(beat: number): number {
  const t = wrap(beat, 2);
  return 1 - 2 * ease(t, 0.3, 1) + 2 * ease(t, 1.3, 2);
}
