import { seconds, TICKS_PER_SECOND } from '@sequoia/sdk';
import type { HeardFrame, Lock } from '@sequoia/sdk/internal';
import { LockLine } from './lock-line';
import { countOf, framesBetween, type Numbering } from './numbering';

const RATES = [24, 25, 30];
/** LTC has no checksum, so this many frames have to tell the same story, out of the latest `STRAYS`. */
const WITNESSES = 5;
const STRAYS = 8;
/** A burst this short, as an editor sends when it is clicked, says where the source is but starts nothing. */
const BURST = 3;
/** A source counts as playing this close to its rate; closer while the rate is a guess, as 25 is only 4% from 24. */
const VARISPEED = { known: 0.05, guessed: 0.01 };
/** No news for this long is a dropout. */
const SILENCE = seconds(0.25);
/** A frame that took longer to arrive was held up in the window, and is no sign of life now. */
const DELIVERY = seconds(0.2);
/** Seconds of signal. A shorter run may be a scrub, and isn't freewheeled from. */
const EARNS_FREEWHEEL = 0.35;

interface Standing {
  lock: 'parked' | 'scrubbing';
  numbering: Numbering;
  /** Frames since midnight. */
  count: number;
  last: HeardFrame;
}

export interface Running extends Omit<Standing, 'lock'> {
  lock: 'locked' | 'freewheeling';
  line: LockLine;
  /** When it was last heard doing something else. It can't have been running here for longer. */
  notBefore: number;
  /** When the freewheel ends, unless more is heard. */
  until: number;
}

export type Reading = Standing | Running;

/** Works out from a source's frames what it is doing: running, parked or being scrubbed. */
export class Source {
  private line: LockLine | undefined;
  private standing: Standing | undefined;
  /** When the line, or the standing source, was last heard. */
  private heardAt = -Infinity;
  private notBefore = -Infinity;
  /** The source has been running for long enough, on this line or on those that it jumped from. */
  private earned = false;
  /** The line's readings never go back, so that jitter can't select the song before. */
  private highest = -Infinity;
  /** The latest frames that the line doesn't account for. */
  private strays: HeardFrame[] = [];
  private strayedAt = -Infinity;
  private recent: HeardFrame[] = [];
  /** Frames a second, once the labels have been seen to pass a second. */
  private known: number | undefined;

  /** `assumed` is the frames a second to go by where the signal doesn't tell. */
  constructor(private readonly given: { freewheel(): number; assumed(): number }) {}

  hear(frame: HeardFrame, now: number): void {
    const arrived = Math.min(now, frame.at + DELIVERY);
    this.expire(arrived);
    this.learn(frame);
    const { line } = this;
    const fps = line?.numbering.fps ?? 0;
    if ((this.known ?? fps) === fps && plays(frame, fps, VARISPEED.known) && line?.admit(frame)) {
      this.heardAt = arrived;
      this.earned ||= line.evidence >= EARNS_FREEWHEEL;
      this.strays = [];
      return;
    }
    this.strays = [...this.strays.slice(1 - STRAYS), frame];
    this.strayedAt = arrived;
    const witnesses = this.runningWith(frame);
    if (witnesses.length >= WITNESSES) this.lock(witnesses, arrived);
    else this.standIfSteady(frame, arrived);
  }

  read(now: number): Reading | undefined {
    this.expire(now);
    const { line, notBefore } = this;
    if (!line) return this.standing;
    this.highest = Math.max(this.highest, line.countAt(now));
    const lock = now - this.heardAt > SILENCE ? 'freewheeling' : 'locked';
    const { numbering, last } = line;
    return { lock, numbering, count: this.highest, last, line, notBefore, until: this.deadline };
  }

  /** What to say while there is no reading. */
  get searching(): Lock {
    return this.strays.length > 1 ? 'locking' : 'no-signal';
  }

  private get deadline(): number {
    return this.heardAt + Math.max(SILENCE, this.earned ? seconds(this.given.freewheel()) : 0);
  }

  private expire(now: number): void {
    if (this.line && now > this.deadline) this.line = undefined;
    const stray = this.strays.at(-1);
    // A slow source's frames are long.
    const patience = SILENCE + (stray ? Math.min(seconds(1), stray.end - stray.start) : 0);
    if (now - this.heardAt > patience) this.standing = undefined;
    if (!stray || now - this.strayedAt <= patience) return;
    if (!this.line && this.runningWith(stray).length >= BURST) this.stand('scrubbing', stray, now);
    this.strays = [];
  }

  /** The last frame of a second gives the rate, if the frame before it bears that out. */
  private learn(frame: HeardFrame): void {
    const before = this.recent.at(-1);
    const follows = before && Math.abs(frame.start - before.end) < (frame.end - frame.start) / 2;
    if (!follows || ![0, 1, 59].includes(Math.abs(frame.seconds - before.seconds))) {
      this.known = undefined;
      this.recent = [];
    }
    this.recent = [...this.recent.slice(-2), frame];
    const [first, last, next] = frame.reverse ? this.recent.toReversed() : this.recent;
    if (!first || !last || !next || first.frames + 1 !== last.frames) return;
    const opening = next.dropFrame && next.seconds === 0 && next.minutes % 10 !== 0 ? 2 : 0;
    const passes = next.seconds === (last.seconds + 1) % 60 && next.frames === opening;
    if (passes && RATES.includes(last.frames + 1)) this.known = last.frames + 1;
  }

  private numberingOf(frame: HeardFrame): Numbering {
    const guess = RATES.find((fps) => plays(frame, fps, VARISPEED.guessed));
    return { fps: this.known ?? guess ?? this.given.assumed(), dropFrame: frame.dropFrame };
  }

  /** The strays that a source which played this frame would have played on its way. */
  private runningWith(frame: HeardFrame): HeardFrame[] {
    const numbering = this.numberingOf(frame);
    const leeway = this.known ? VARISPEED.known : VARISPEED.guessed;
    if (!plays(frame, numbering.fps, leeway)) return [];
    return this.strays.filter((one) => {
      const counted = framesBetween(countOf(one, numbering), countOf(frame, numbering), numbering);
      const timed = (frame.end - one.end) / (frame.end - frame.start);
      return plays(one, numbering.fps, leeway) && Math.abs(counted - timed) < 0.5;
    });
  }

  private lock(witnesses: HeardFrame[], arrived: number): void {
    const { line, standing } = this;
    const [first] = witnesses as [HeardFrame];
    // A parked source's last frame may be the first that it plays.
    const other = Math.min((line ?? standing)?.last.at ?? -Infinity, first.at - (first.end - first.start));
    this.line = new LockLine(witnesses, this.numberingOf(witnesses.at(-1) as HeardFrame));
    this.notBefore = other - this.line.period / 2;
    this.earned &&= line !== undefined;
    this.highest = -Infinity;
    this.heardAt = arrived;
    this.standing = undefined;
    this.strays = [];
  }

  /** Frames that repeat, or that go one way at some other speed than play. */
  private standIfSteady(frame: HeardFrame, arrived: number): void {
    const frames = this.strays.slice(-WITNESSES);
    const numbering = this.numberingOf(frame);
    const counts = frames.map((one) => countOf(one, numbering));
    const steps = counts.slice(1).map((count, i) => framesBetween(counts[i] ?? 0, count, numbering));
    const [low, high] = [Math.min(...steps), Math.max(...steps)];
    const steady = low * high >= 0 && Math.max(-low, high) <= numbering.fps;
    const [before, step] = steps.slice(-2);
    if (frames.length < WITNESSES || !steady) return;
    // It may be on its way to a lock.
    if (step === 1 && this.runningWith(frame).length > 1 && (before === 1 || !this.standing)) return;
    // Until the next bears it out, a frame that breaks the pattern may be corrupt.
    const believed = step === before ? frame : (frames.at(-2) as HeardFrame);
    this.stand(low === 0 && high === 0 ? 'parked' : 'scrubbing', believed, arrived);
  }

  private stand(lock: Standing['lock'], last: HeardFrame, heardAt: number): void {
    const numbering = this.numberingOf(last);
    this.standing = { lock, numbering, count: countOf(last, numbering), last };
    this.heardAt = heardAt;
    this.line = undefined;
  }
}

function plays({ reverse, start, end }: HeardFrame, fps: number, leeway: number): boolean {
  return !reverse && Math.abs(TICKS_PER_SECOND / (end - start) / fps - 1) <= leeway;
}
