import type { SectionIndex } from '../model/section-index';

/** Remembers which sections contain a time and for how long that holds, so most steps search nothing. */
export class Cursor {
  /** Positions in the index, latest start first. Only the first `count` are meant. */
  readonly contained: number[] = [];
  count = 0;
  private lastStarted = -1;
  private validFrom = 0;
  private validUntil = 0;

  constructor(readonly index: SectionIndex) {}

  /** Whether no section starts or ends between `time` and where the cursor is. */
  covers(time: number): boolean {
    return time >= this.validFrom && time < this.validUntil;
  }

  moveTo(time: number): void {
    const { starts, ends, outer } = this.index;
    let i = this.lastStarted;
    // Playing reaches a neighbour, so try one step each way before searching.
    if (this.startOf(i + 1) <= time) i++;
    else if (this.startOf(i) > time) i--;
    if (this.startOf(i) > time || this.startOf(i + 1) <= time) i = this.index.lastStarted(time);
    this.lastStarted = i;
    this.validFrom = i < 0 ? -Infinity : (starts[i] as number);
    this.validUntil = this.startOf(i + 1);
    this.count = 0;
    while (i >= 0) {
      const end = ends[i] as number;
      if (end > time) {
        this.validUntil = Math.min(this.validUntil, end);
        this.contained[this.count++] = i--;
      } else {
        this.validFrom = Math.max(this.validFrom, end);
        i = outer[i] as number;
      }
    }
  }

  private startOf(i: number): number {
    const { starts } = this.index;
    return i < 0 ? -Infinity : i >= starts.length ? Infinity : (starts[i] as number);
  }
}
