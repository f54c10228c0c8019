import type { Stretch } from './stretch';

/** A camera asks about the same few earlier times for each performer. */
const REMEMBERED = 8;

/** The half-open range around a time in which none of some stretches starts or ends. */
class Span {
  private from = -Infinity;
  private until = Infinity;

  constructor(stretches: readonly Stretch[], time: number) {
    for (const { start, end } of stretches) {
      for (const edge of [start, end]) {
        if (edge <= time) this.from = Math.max(this.from, edge);
        else this.until = Math.min(this.until, edge);
      }
    }
  }

  covers(time: number): boolean {
    return time >= this.from && time < this.until;
  }
}

interface Moment {
  scaled: Span;
  unscaled: Span;
  playing: readonly Stretch[];
}

/** Finds which of some stretches play at a time. It gives the same list for as long as they are the same. */
export class Moments {
  private readonly recent: Moment[] = [];

  constructor(private readonly stretches: readonly Stretch[]) {}

  at(time: number, unscaled: number): readonly Stretch[] {
    for (const moment of this.recent)
      if (moment.scaled.covers(time) && moment.unscaled.covers(unscaled)) return moment.playing;
    return this.find(time, unscaled);
  }

  private find(time: number, unscaled: number): readonly Stretch[] {
    const spanOf = (kind: boolean, now: number): Span =>
      new Span(
        this.stretches.filter((one) => one.unscaled === kind),
        now,
      );
    const playing = this.stretches.filter((one) => {
      const now = one.unscaled ? unscaled : time;
      return one.start <= now && now < one.end;
    });
    const moment = { scaled: spanOf(false, time), unscaled: spanOf(true, unscaled), playing };
    if (this.recent.unshift(moment) > REMEMBERED) this.recent.pop();
    return playing;
  }
}
