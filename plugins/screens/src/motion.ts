import { toSeconds, type World } from '@sequoia/sdk';
import type { ShownPicture } from './model';

type Moment = Pick<World, 'time' | 'clock' | 'pass'>;

/**
 * How fast the pictures run, from one update to the next. It is measured rather than read from the transport, so
 * that it holds in a nested song, on an unscaled track and in a replay.
 */
export class Motion {
  /** The way that the song is going, or forward if it stands still. */
  direction: 1 | -1 = 1;
  private last: Moment | undefined;
  private shown = new Map<string, { seconds: number; rate: number }>();

  measure({ time, clock, pass }: Moment, pictures: readonly ShownPicture[]): void {
    const { last = { time, clock, pass } } = this;
    const steady = last.pass === pass;
    const interval = steady ? toSeconds(clock - last.clock) : 0;
    this.direction = steady && time < last.time ? -1 : 1;
    this.shown = new Map(
      pictures.map(({ section, seconds, speed }) => {
        const before = this.shown.get(section);
        const moved = before ? seconds - before.seconds : toSeconds(time - last.time) * speed;
        return [section, { seconds, rate: interval > 0 ? moved / interval : 0 }];
      }),
    );
    this.last = { time, clock, pass };
  }

  /** The file's seconds for each of the clock's. It is 0 after a seek or a scrub, and for what is not yet shown. */
  rateOf({ section }: ShownPicture): number {
    return this.shown.get(section)?.rate ?? 0;
  }
}
