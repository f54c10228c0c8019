import { type Ticks, ticks, ZERO } from '../time/ticks';

/** A steady clock with any origin. Audio and timecode steer the transport through `Transport.correct`. */
export interface ClockSource {
  now(): Ticks;
}

/** A clock that moves only when told to, for rendering and tests. */
export class SteppedClock implements ClockSource {
  private time = ZERO;

  now(): Ticks {
    return this.time;
  }

  advance(by: Ticks): void {
    this.time = ticks(this.time + by);
  }
}
