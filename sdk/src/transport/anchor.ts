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
  /** The pass with which the song was cued. In show mode, no cue fires twice from then on. */
  cued?: number;
  /** Where a master clock last had the pass leap to, in either direction. What it leapt over is not played. */
  leap?: Ticks;
  /** That pass began with a scrub and not a jump. */
  scrubbed: boolean;
  /** The last movement was in reverse, which `speed` no longer tells once paused. */
  reversed?: boolean;
  /** How far plugins' clock is behind the host's: rewinds and fixed steps hold it back. */
  behind?: Ticks;
  /** In fixed steps: plugins' clock stands where it was at `clock`. */
  stepped?: boolean;
  /** After a rewind, the pass that `run` carries on. Cues count it as new, and plugins as the old one. */
  resumes?: number;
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

/** Where the show is, as plugins see it. */
export interface Instant extends Pick<Anchor, 'song' | 'position' | 'unscaled' | 'clock' | 'pass'> {}

export function instantAt(anchor: Anchor, clock: Ticks): Instant {
  const { position, unscaled, pass } = playheadAt(anchor, clock);
  return {
    song: anchor.song,
    position,
    unscaled,
    clock: ticks((anchor.stepped ? anchor.clock : clock) - (anchor.behind ?? 0)),
    pass: seenPass(anchor, pass),
  };
}

/** The number by which plugins know a pass. */
export function seenPass({ run, resumes }: Anchor, pass: number): number {
  return pass === run ? (resumes ?? pass) : pass;
}

/** The anchor at rest on an instant of the past, in the same pass. */
export function retraced(anchor: Anchor, to: Instant, clock: Ticks): Anchor {
  const { song, position, unscaled } = to;
  return {
    ...anchor,
    song,
    position,
    unscaled,
    clock,
    speed: 0,
    behind: ticks(clock - to.clock),
    stepped: true,
    resumes: to.pass,
  };
}
