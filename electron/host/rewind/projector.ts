import { seconds } from '@sequoia/sdk';
import { type ClockSource, excerpt, type Reel, type Run, type Tape, tapeTimeAt } from '@sequoia/sdk/internal';

const TICK_MS = 100;
/** A reel holds this much of what is to come, and is replaced long before it runs out. */
const REEL = { length: seconds(2), renewAfter: seconds(0.5) };

/** Runs through some tape, and keeps windows supplied with the piece of it that they are about to show. */
export class Projector {
  reel: Reel | null = null;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly clock: ClockSource,
    private readonly onChange: () => void,
  ) {}

  /** `onTick` is told the tape time, and for how long the run has been at its end, which is negative before that. */
  start(run: Run, tape: Tape, onTick: (time: number, overdue: number) => void): void {
    this.stop();
    const ends = run.clock + ((run.speed > 0 ? run.end : run.start) - run.at) / run.speed;
    let renewAt = 0;
    const renew = (now: number): void => {
      const times = [tapeTimeAt(run, now - REEL.renewAfter), tapeTimeAt(run, now + REEL.length)];
      this.reel = { ...run, tape: excerpt(tape, Math.min(...times), Math.max(...times)) };
      renewAt = now + REEL.renewAfter;
      this.onChange();
    };
    renew(this.clock.now());
    this.timer = setInterval(() => {
      const now = this.clock.now();
      if (now >= renewAt) renew(now);
      onTick(tapeTimeAt(run, now), now - ends);
    }, TICK_MS);
  }

  stop(): void {
    clearInterval(this.timer);
    if (!this.reel) return;
    this.reel = null;
    this.onChange();
  }
}
