import type { Id } from '../model/show';
import { Refusal } from '../refusal';
import { type Ticks, type TimeRange, ticks, ZERO } from '../time/ticks';
import { type Anchor, type Playhead, playheadAt } from './anchor';
import type { ClockSource } from './clock';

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
    this.set(at, { ...this.newPass(ZERO, at), song, speed: 0, loop: null, unscaled: ZERO });
  }

  setLoop(loop: TimeRange | null, at: Ticks = this.source.now()): void {
    if (loop && loop.end <= loop.start) throw new Refusal('A loop must have some length');
    this.set(ticks(Math.max(at, this.current.clock)), { loop });
  }

  /** A master clock, such as the audio device, found the playhead `lag` behind it. The pass goes on. */
  correct(lag: Ticks): void {
    if (this.current.speed === 0) return;
    this.publish({ ...this.current, clock: ticks(this.current.clock - lag) });
  }

  private newPass(position: Ticks, at: Ticks): Partial<Anchor> {
    // No replica may have seen this number as a loop wrap.
    const pass = Math.max(this.highestPass, this.playhead(at).pass, this.playhead().pass) + 1;
    return { position, pass, passStart: position, run: pass, scrubbed: false };
  }

  private set(clock: Ticks, change: Partial<Anchor>): void {
    this.publish({ ...this.current, ...this.playhead(clock), clock, ...change });
  }

  private publish(anchor: Anchor): void {
    this.highestPass = Math.max(this.highestPass, this.playhead().pass);
    this.current = anchor;
    this.onChange(anchor);
  }
}
