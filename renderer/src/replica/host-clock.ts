import { TICKS_PER_SECOND, type Ticks, ticks } from '@sequoia/sdk';

const TICKS_PER_MS = TICKS_PER_SECOND / 1000;
const KEPT_SAMPLES = 20;

/** The host's clock as seen from a window, whose own times are `performance.now()` milliseconds. */
export class HostClock {
  private samples: { offset: number; error: number }[] = [];
  private offset = 0;

  /** The host read `clock` at some instant between `sent` and `received`. The quickest round trip wins. */
  sample(sent: number, clock: number, received: number): void {
    const sample = {
      offset: clock - ((sent + received) / 2) * TICKS_PER_MS,
      error: ((received - sent) / 2) * TICKS_PER_MS,
    };
    // After a sleep or another host, the old samples can't be true any more.
    const agrees = (old: typeof sample): boolean =>
      Math.abs(old.offset - sample.offset) <= old.error + sample.error + TICKS_PER_MS;
    this.samples = [...this.samples.filter(agrees).slice(1 - KEPT_SAMPLES), sample];
    this.offset = this.samples.reduce((best, one) => (one.error <= best.error ? one : best)).offset;
  }

  /** The host's clock at a local time, such as an event's `timeStamp`. */
  at(local: number): Ticks {
    return ticks(local * TICKS_PER_MS + this.offset);
  }
}
