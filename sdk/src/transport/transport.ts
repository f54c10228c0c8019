import type { Id } from '../model/show';
import { Refusal } from '../refusal';
import { seconds, type Ticks, type TimeRange, ticks, ZERO } from '../time/ticks';
import { type Anchor, type Instant, instantAt, type Playhead, playheadAt, retraced } from './anchor';
import type { ClockSource } from './clock';

/** How far ahead of the clock a device may be played. */
export const LONGEST_LATENCY = seconds(2);

/** Keeps the anchor. Each method takes the clock time at which it is to hold, which defaults to now. */
export class Transport {
  private current: Anchor;
  /** The highest pass that a replica may have seen. A correction or a late pause can undo a wrap. */
  private highestPass = 0;

  constructor(
    private readonly source: ClockSource,
    song: Id,
    private readonly onChange: (anchor: Anchor) => void = () => {},
    firstPass = 0,
  ) {
    this.current = {
      song,
      position: ZERO,
      clock: source.now(),
      speed: 0,
      loop: null,
      unscaled: ZERO,
      pass: firstPass,
      passStart: ZERO,
      run: firstPass,
      scrubbed: false,
    };
  }

  get anchor(): Anchor {
    return this.current;
  }

  playhead(at: Ticks = this.source.now()): Playhead {
    return playheadAt(this.current, at);
  }

  /** A change of direction begins a new pass; a change of speed doesn't. */
  play(speed = 1, at: Ticks = this.source.now()): void {
    if (speed === this.current.speed) return;
    const reversed = speed < 0;
    const turns = speed !== 0 && reversed !== Boolean(this.current.reversed);
    this.set(at, { speed, ...(turns ? { ...this.newPass(this.playhead(at).position, at), reversed } : {}) });
  }

  /** Stays in the pass. `position` is where to come to rest, if not exactly where the playhead is. */
  pause(at: Ticks = this.source.now(), position: Ticks = this.playhead(at).position): void {
    this.set(at, { speed: 0, position });
  }

  seek(position: Ticks, at: Ticks = this.source.now(), scrubbed = false): void {
    this.set(at, { ...this.newPass(position, at), unscaled: position, scrubbed });
  }

  /** Stops at the start of a song. */
  cue(song: Id, at: Ticks = this.source.now()): void {
    const pass = this.newPass(ZERO, at);
    this.set(at, { ...pass, cued: pass.pass, song, speed: 0, loop: null, unscaled: ZERO });
  }

  setLoop(loop: TimeRange | null, at: Ticks = this.source.now()): void {
    if (loop && loop.end <= loop.start) throw new Refusal('A loop must have some length');
    this.set(ticks(Math.max(at, this.current.clock)), { loop });
  }

  /** Plays for exactly `duration`, in no time, and stands still there. The pass goes on. */
  step(duration: Ticks, speed: number, within: TimeRange, at: Ticks = this.source.now()): void {
    const before = this.current;
    const reversed = speed < 0;
    const head = this.playhead(at);
    const turns = reversed !== Boolean(before.reversed);
    const from = { ...before, ...head, ...(turns && this.newPass(head.position, at)), clock: at, speed };
    const to = playheadAt(from, at + duration);
    this.publish({
      ...from,
      ...to,
      position: ticks(reversed ? Math.max(to.position, within.start) : Math.min(to.position, within.end)),
      speed: 0,
      reversed,
      scrubbed: false,
      stepped: true,
      behind: ticks(at - instantAt(before, at).clock - duration),
    });
  }

  /** Stands on an instant of the past. The first of a rewind `begins` a pass, which is in reverse. */
  retrace(to: Instant, begins: boolean, at: Ticks = this.source.now()): void {
    const pass = begins && { ...this.newPass(to.position, at), reversed: true };
    this.publish(retraced({ ...this.current, ...pass }, to, at));
  }

  /** Carries on from an instant of the past, which plugins take for the same pass. For cues one `begins`. */
  resume(from: Instant, speed: number, at: Ticks = this.source.now(), begins = true): void {
    const anchor = retraced({ ...this.current, ...(begins && this.newPass(from.position, at)) }, from, at);
    this.publish({ ...anchor, speed, reversed: speed < 0, stepped: undefined });
  }

  /** Takes over the anchor of a host that has crashed, so that replicas play on undisturbed. */
  restore(anchor: Anchor): void {
    this.publish(anchor);
  }

  /** A master clock, such as the audio device, found the playhead `lag` behind it. The pass goes on. */
  correct(lag: Ticks): void {
    if (this.current.speed === 0) return;
    this.publish({ ...this.current, clock: ticks(this.current.clock - lag) });
  }

  /**
   * A master clock, such as timecode, has the playhead at `position`. The pass goes on, so no cue repeats. Those up
   * to there fire at once, unless the pass is to `leap` over them first.
   */
  pickUp(position: Ticks, speed: number, leap?: Ticks, at: Ticks = this.source.now()): void {
    const head = this.playhead(at);
    const unscaled = ticks(head.unscaled + position - head.position);
    this.set(at, { position, unscaled, speed, reversed: false, leap: leap ?? this.current.leap });
  }

  private newPass(position: Ticks, at: Ticks): Partial<Anchor> {
    // No replica may have seen this number as a loop wrap.
    const pass = Math.max(this.highestPass, this.playhead(at).pass, this.furthestPass()) + 1;
    return {
      position,
      pass,
      passStart: position,
      run: pass,
      scrubbed: false,
      resumes: undefined,
      leap: undefined,
    };
  }

  private furthestPass(): number {
    return this.playhead(ticks(this.source.now() + LONGEST_LATENCY)).pass;
  }

  private set(clock: Ticks, change: Partial<Anchor>): void {
    const { current } = this;
    // Plugins' clock goes on from where fixed steps left it.
    const freed = current.stepped && {
      stepped: undefined,
      behind: ticks(clock - instantAt(current, clock).clock),
    };
    this.publish({ ...current, ...this.playhead(clock), clock, ...freed, ...change });
  }

  private publish(anchor: Anchor): void {
    this.highestPass = Math.max(this.highestPass, this.furthestPass());
    this.current = anchor;
    this.onChange(anchor);
  }
}
