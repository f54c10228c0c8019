import type { Ticks } from '../time/ticks';
import type { Tape } from './tape';

/** A run through some tape. Like an anchor, it lets each window work out for itself where it has got to. */
export interface Run {
  /** `show` is a rewind, which takes the whole show along. The others are replays on one monitor. */
  on: 'show' | 'preview' | 'program';
  /** It is at tape time `at` when the host's clock reads `clock`. */
  at: number;
  clock: Ticks;
  speed: number;
  /** It keeps within these tape times. */
  start: number;
  end: number;
}

/** A run, with as much of its tape as the next moments need. The host sends more as it goes. */
export interface Reel extends Run {
  tape: Tape;
}

export function tapeTimeAt({ at, clock, speed, start, end }: Run, now: number): number {
  return Math.min(end, Math.max(start, Math.round(at + Math.max(0, now - clock) * speed)));
}

/** The user's settings for the rewind history and for replays. */
export interface RewindSettings {
  seconds: number;
  intervalMs: number;
  megabytes: number;
  replaySeconds: number;
  replaySpeed: number;
}

export interface RewindState {
  /** How much history there is, in whole seconds. */
  kept: number;
  settings: RewindSettings;
}
