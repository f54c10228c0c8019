import type { Id } from '../model/show';
import { type Ticks, type TimeRange, ticks } from '../time/ticks';

/** All that a replica needs to work out the playhead for itself. No frame deltas are ever added up. */
export interface Anchor {
  song: Id;
  /** The time in the song when the host's clock reads `clock`. Negative in a pre-roll. */
  position: Ticks;
  /** May lie a little ahead, so that sound has time to leave the device. The playhead waits until then. */
  clock: Ticks;
  /** 0 while paused, negative in reverse. */
  speed: number;
  loop: TimeRange | null;
  /** Like `position`, but it runs forward at 1× whatever the speed. */
  unscaled: Ticks;
  pass: number;
  passStart: Ticks;
  /** The last pass that a loop wrap didn't begin. */
  run: number;
  /** That pass began with a scrub and not a jump. */
  scrubbed: boolean;
  /** The last movement was in reverse, which `speed` no longer tells once paused. */
  reversed?: boolean;
}

export type Playhead = Pick<Anchor, 'position' | 'unscaled' | 'pass' | 'passStart'>;

/** The loop, if the anchor is heading for its far edge. */
export function loopAhead({ loop, position, speed }: Anchor): TimeRange | null {
  if (!loop) return null;
  return (speed > 0 ? position < loop.end : position >= loop.start) ? loop : null;
}

/** Where the playhead is when the host's clock reads `clock`. It isn't clamped to the song. */
export function playheadAt(anchor: Anchor, clock: number): Playhead {
  const elapsed = anchor.speed === 0 ? 0 : Math.max(0, clock - anchor.clock);
  const position = ticks(anchor.position + elapsed * anchor.speed);
  const unscaled = ticks(anchor.unscaled + elapsed);
  const loop = loopAhead(anchor);
  const forward = anchor.speed > 0;
  if (!loop || elapsed === 0 || (forward ? position < loop.end : position >= loop.start)) {
    return { position, unscaled, pass: anchor.pass, passStart: anchor.passStart };
  }
  const length = loop.end - loop.start;
  const laps = Math.floor((position - loop.start) / length);
  return {
    position: ticks(position - laps * length),
    unscaled,
    pass: anchor.pass + Math.abs(laps),
    passStart: forward ? loop.start : ticks(loop.end - 1),
  };
}
