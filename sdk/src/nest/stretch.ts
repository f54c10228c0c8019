import { Cursor } from '../evaluate/cursor';
import { MAX_EVAL_COUNT } from '../evaluate/eval-template';
import { weigh } from '../evaluate/weights';
import type { Section } from '../model/show';
import { clampTicks, type Ticks } from '../time/ticks';
import type { Nest } from './nest';

/** Keeps a time that is whole on paper from being rounded to the tick beside it. */
const SLACK = 1e-4;

/** One lap of a nest, during which its time is `origin + rate × time`. `start` and `end` are the cued song's time. */
export class Stretch {
  /** What `weigh` last found. */
  weight = 1;
  /** It comes of an unscaled track of the cued song, so that it is unscaled time that it maps. */
  readonly unscaled: boolean;
  private cursor: Cursor | undefined;

  constructor(
    readonly nest: Nest,
    readonly start = -Infinity,
    readonly end = Infinity,
    readonly rate = 1,
    private readonly origin = 0,
    /** Which lap it is of each section that it lies in. */
    readonly laps = '',
    private readonly outer?: Stretch,
  ) {
    this.unscaled = outer?.outer ? outer.unscaled : nest.via?.track.track.unscaled === true;
  }

  /** The nested song's time, held at the stretch's edges. */
  timeAt(time: number): Ticks {
    const exact = this.origin + this.rate * Math.min(Math.max(time, this.start), this.end - 1);
    // In reverse, the song's end is where it begins, and is no more a part of it than it is going forward.
    const whole = this.rate > 0 ? Math.floor(exact + SLACK) : Math.ceil(exact - SLACK) - 1;
    return this.outer ? clampTicks(whole, 0, this.nest.song.length - 1) : (whole as Ticks);
  }

  /** The first tick of the cued song at which the nested song has come to a time. */
  reaches(nested: number): Ticks {
    return (Math.ceil((nested - this.origin) / this.rate - SLACK) || 0) as Ticks;
  }

  /** Its section's weight, times that of those that it lies in. */
  weightAt(time: number): number {
    this.weigh(time);
    return this.weight;
  }

  /** Leaves in `weight` what `weightAt` returns, and so allocates nothing. */
  weigh(time: number): void {
    const { outer, nest } = this;
    if (!outer || !nest.via) return;
    const { track, link } = nest.via;
    const at = outer.timeAt(time);
    this.cursor ??= new Cursor(track.index, track.type.maxEvalCount ?? MAX_EVAL_COUNT);
    if (!this.cursor.covers(at)) this.cursor.moveTo(at);
    weigh(this.cursor.active, at);
    outer.weigh(time);
    this.weight = 0;
    for (const one of this.cursor.active)
      if (one.section === link.section) this.weight = one.weight * outer.weight;
  }

  /**
   * The stretches within this one that overlap a range, in the order they are evaluated: each before the one
   * that it is in.
   */
  within(from: number, to: number): Stretch[] {
    const found: Stretch[] = [];
    const edges = [this.timeAt(from), this.timeAt(to - 1)];
    const [low, high] = [Math.min(...edges), Math.max(...edges)];
    for (const track of this.nest.tracks) {
      for (const i of track.index.touching(low, high)) {
        const link = track.links.get((track.index.sections[i] as Section).id);
        if (!link) continue;
        const { section, until, child, speed, loop } = link;
        const zero = section.start - (section.offset ?? 0);
        const lapLength = child.length / Math.abs(speed);
        const lapAt = (time: number): number => (loop ? Math.floor((time - zero) / lapLength) : 0);
        const last = lapAt(Math.min(high + 1, until));
        for (let lap = lapAt(Math.max(low - 1, section.start)); lap <= last; lap++) {
          const begins = zero + lap * lapLength;
          const bounds = [
            Math.max(begins, section.start),
            Math.min(zero + (lap + 1) * lapLength, until),
          ] as const;
          const [first, second] = [this.reaches(bounds[0]), this.reaches(bounds[1])];
          const start = Math.max(this.start, this.rate > 0 ? first : second);
          const end = Math.min(this.end, this.rate > 0 ? second : first);
          if (Math.max(start, from) >= Math.min(end, to)) continue;
          const origin = (this.origin - begins) * speed + (speed < 0 ? child.length : 0);
          const nest = this.nest.through(track, link);
          const stretch = new Stretch(
            nest,
            start,
            end,
            this.rate * speed,
            origin,
            `${this.laps}${lap}/`,
            this,
          );
          found.push(...stretch.within(from, to), stretch);
        }
      }
    }
    return found;
  }
}
