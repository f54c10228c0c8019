import { TICKS_PER_SECOND } from '@sequoia/sdk';
import type { HeardFrame } from '@sequoia/sdk/internal';
import { countOf, framesBetween, type Numbering } from './numbering';

/** The time is the median of what this many frames say. */
const SMOOTHED = 45;
/** The rate is the mean of up to this many frames' lengths. */
const MEASURED = 120;
/** A frame whose length is further from the median has had samples dropped or put in. */
const LENGTH_SPREAD = 0.02;
/** In frames. A source that has slipped by one is followed, and one that has slipped by two has jumped. */
const AGREEMENT = 1.5;

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1] ?? 0;

/** A source that runs, as a straight line of frames against the host's clock. */
export class LockLine {
  /** The latest frame that agreed with it. */
  last: HeardFrame;
  /** Ticks a frame, by the input's sample clock. */
  period = 0;
  readonly lockedAt: number;
  private readonly frames: HeardFrame[];
  /** The count as `last` ended. */
  private count = 0;

  constructor(
    frames: readonly HeardFrame[],
    readonly numbering: Numbering,
  ) {
    this.frames = [...frames];
    this.last = frames.at(-1) as HeardFrame;
    this.lockedAt = this.last.at;
    this.fit();
  }

  /** How many seconds of signal it rests on, up to four or so. */
  get evidence(): number {
    return (this.frames.length * this.period) / TICKS_PER_SECOND;
  }

  /** With its fraction. */
  countAt(clock: number): number {
    return this.count + (clock - this.last.at) / this.period;
  }

  /** Takes a frame in, unless it is from somewhere else. */
  admit(frame: HeardFrame): boolean {
    const { numbering } = this;
    const off = framesBetween(this.countAt(frame.at), countOf(frame, numbering) + 1, numbering);
    if (frame.reverse || frame.dropFrame !== numbering.dropFrame || Math.abs(off) > AGREEMENT) return false;
    if (this.frames.push(frame) > MEASURED) this.frames.shift();
    this.last = frame;
    this.fit();
    return true;
  }

  private fit(): void {
    const { frames, numbering, last } = this;
    const lengths = frames.map(({ start, end }) => end - start);
    const usual = median(lengths);
    const whole = lengths.filter((length) => Math.abs(length / usual - 1) <= LENGTH_SPREAD);
    this.period = whole.reduce((sum, length) => sum + length) / whole.length;
    const base = countOf(last, numbering);
    const said = (frame: HeardFrame): number =>
      framesBetween(base, countOf(frame, numbering), numbering) + (last.at - frame.at) / this.period;
    this.count = base + 1 + median(frames.slice(-SMOOTHED).map(said));
  }
}
