import type { SectionIndex } from '../model/section-index';

/** Remembers which sections contain a time and for how long that holds, so most steps search nothing. */
export class Cursor {
  /** Positions in the index, latest start first. Only the first `count` are meant. */
  readonly contained: number[] = [];
  count = 0;
  private validFrom = 0;
  private validUntil = 0;

  constructor(readonly index: SectionIndex) {}

  /** Whether no section starts or ends between `time` and where the cursor is. */
  covers(time: number): boolean {
    return time >= this.validFrom && time < this.validUntil;
  }

  moveTo(time: number): void {
    const { index } = this;
    const { ends, outer } = index;
    let i = index.lastStarted(time);
    this.validFrom = index.startOf(i);
    this.validUntil = index.startOf(i + 1);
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
}
