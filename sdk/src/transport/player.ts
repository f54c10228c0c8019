import type { Composer } from '../evaluate/composer';
import { EvalType } from '../evaluate/eval-template';
import type { Id } from '../model/show';
import { clampTicks, type Ticks, type TimeRange, ticks } from '../time/ticks';
import { type Anchor, playheadAt } from './anchor';

/** Follows a transport's anchor with a composer, however seldom or unevenly it is stepped. */
export class Player {
  private last: { song: Id; time: Ticks; pass: number; type: EvalType } | undefined;

  constructor(private readonly composer: Composer) {}

  /** Evaluates the anchor's song, which the composer has loaded, as of a host clock time. */
  step(anchor: Anchor, clock: Ticks): void {
    const { composer } = this;
    const head = playheadAt(anchor, clock);
    const to = this.inSong(head.position);
    composer.clock = clock;
    composer.unscaled = head.unscaled;
    if (anchor.speed === 0) composer.pause();
    else composer.start();

    if (this.last?.song !== anchor.song) {
      // Joining a pass midway sends no backlog. Marks handed to the composer still hold.
      const joined = this.last === undefined;
      const time = joined ? to : this.inSong(anchor.passStart);
      this.last = { song: anchor.song, time, pass: joined ? head.pass : anchor.pass, type: EvalType.Jump };
      this.go(time, EvalType.Jump, joined);
    } else if (this.last.pass < anchor.run || (!anchor.loop && this.last.pass < anchor.pass)) {
      this.last.pass = anchor.pass;
      this.go(this.inSong(anchor.passStart), anchor.scrubbed ? EvalType.Scrub : EvalType.Jump, false);
    }
    const { last } = this;
    while (anchor.loop && last.pass < head.pass) this.wrap(anchor.loop, anchor.speed >= 0);

    if (anchor.speed < 0) this.go(to, EvalType.Play, false);
    else if (last.pass > head.pass) {
      // A correction or a late pause put the playhead back before a wrap that was already played.
      if (anchor.speed === 0) this.go(to, EvalType.Jump, true);
      else this.go(last.time, EvalType.Play, true);
    } else if (anchor.speed > 0) this.go(ticks(Math.max(to, last.time)), EvalType.Play, true);
    else this.go(to, to > last.time ? EvalType.Play : to < last.time ? EvalType.Jump : last.type, true);
  }

  /** A pre-roll shows the song's first instant, and its end the last. */
  private inSong(time: number): Ticks {
    return clampTicks(time, 0, this.composer.song.length - 1);
  }

  private wrap({ start, end }: TimeRange, forward: boolean): void {
    if (!this.last) return;
    const [first, final] = [this.inSong(start), this.inSong(end - 1)];
    this.go(forward ? final : first, EvalType.Play, forward);
    this.last.pass++;
    this.go(forward ? first : final, EvalType.Jump, false);
  }

  private go(to: Ticks, type: EvalType, samePass: boolean): void {
    const { last, composer } = this;
    if (!last) return;
    composer.pass = last.pass;
    composer.evaluate(last.time, to, type, samePass);
    last.time = to;
    last.type = type;
  }
}
