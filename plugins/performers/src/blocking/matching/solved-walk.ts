import { MathUtils } from 'three';
import { createStand, outOf, readStand, type Stand, writeStand } from '../../posing/stand';
import { FEET, FRAME, FRAME_RATE, PLANTED, ROOT } from '../library/frame';
import type { Library } from '../library/library';
import { standAt, type Trajectory } from '../route/route';
import { FootLock } from './foot-lock';
import { Matcher } from './matcher';

/** Metres that the root may stray from the route, for a body of the library's size or larger. */
const LEASH = 0.11;
/** Frames for which both feet stay down in someone who is standing. */
const STANDING = 8;

const foot = createStand();

/** Puts a clip's frame on the stage. */
export function placeFrame(frame: Float32Array, root: Stand): void {
  writeStand(frame, ROOT, root);
  for (const at of FEET) writeStand(frame, at, outOf(root, readStand(frame, at, foot)));
}

/** Longer legs swing more slowly, as a longer pendulum does. So a body of this size plays the library at this rate. */
export const tempoOf = (size: number): number => 1 / Math.sqrt(size);

/**
 * A walk's frames, placed, in the library's units. Each follows from those before it alone, so it is the same
 * however much is solved at a time.
 */
export class SolvedWalk {
  /** The library's frame that each was made from. */
  readonly sources: number[] = [];
  private readonly frames: Float32Array;
  private readonly rate: number;
  private readonly lastFrame: number;
  private readonly matcher: Matcher;
  private readonly locks: FootLock[];

  /** `size` is the length of the performer's legs on the stage, over the library's. */
  constructor(
    readonly route: Trajectory,
    readonly library: Library,
    readonly size: number,
    { lockFeet = true } = {},
  ) {
    this.rate = FRAME_RATE * tempoOf(size);
    this.lastFrame = Math.max(1, Math.ceil(route.seconds * this.rate));
    this.frames = new Float32Array((this.lastFrame + 1) * FRAME);
    this.locks = lockFeet ? FEET.map((at) => new FootLock(at)) : [];
    this.matcher = new Matcher(library, {
      standAt: (frame, into) => this.goalAt(frame / this.rate, into),
      lastFrame: this.lastFrame,
      leash: LEASH / Math.max(1, size),
    });
  }

  /** Where the route is at a time, in the library's units. */
  goalAt(seconds: number, into: Stand): Stand {
    standAt(this.route, seconds, into);
    into.x /= this.size;
    into.z /= this.size;
    return into;
  }

  /** Solves up to so many more frames. */
  solve(count: number): void {
    const { matcher, sources, locks } = this;
    const end = Math.min(sources.length + count, this.lastFrame + 1);
    while (sources.length < end) {
      const at = sources.length * FRAME;
      matcher.advance(at > 0 ? this.frames.subarray(at - FRAME, at) : undefined);
      const frame = this.frames.subarray(at, at + FRAME);
      frame.set(matcher.pose);
      placeFrame(frame, matcher.root);
      const standing = this.standsFrom(matcher.playing);
      for (let side = 0; side < locks.length; side++)
        locks[side]?.apply(frame, standing && locks[1 - side]?.planted === true);
      sources.push(matcher.playing);
    }
  }

  frameAt(seconds: number, into: Float32Array): Float32Array {
    const { frames, lastFrame } = this;
    const exact = MathUtils.clamp(seconds * this.rate, 0, lastFrame);
    const frame = Math.min(Math.floor(exact), lastFrame - 1);
    this.solve(frame + 2 - this.sources.length);
    for (let n = 0, at = frame * FRAME; n < FRAME; n++, at++)
      into[n] = MathUtils.lerp(frames[at] as number, frames[at + FRAME] as number, exact - frame);
    return into;
  }

  private standsFrom(first: number): boolean {
    const { frames, next } = this.library;
    for (let n = 0, frame = first; n < STANDING; n++, frame = next[frame] as number)
      if (!frames[frame * FRAME + FEET[0] + PLANTED] || !frames[frame * FRAME + FEET[1] + PLANTED])
        return false;
    return true;
  }
}
