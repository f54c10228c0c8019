import { sameJson } from '../model/same-json';
import type { SectionIndex } from '../model/section-index';
import type { Section } from '../model/show';
import { WeightedSection } from './weights';

/** Positions in an index, latest start first. All cursors share it, and none needs it beyond one move. */
const found: number[] = [];

/** Remembers which sections are active at a time and for how long that holds, so most steps search nothing. */
export class Cursor {
  /** The last `limit` to start of those that contain the time, earliest first. A new list only if they differ. */
  active: WeightedSection[] = [];
  /** The half-open range in which that holds. */
  validFrom = 0;
  validUntil = 0;

  declare index: SectionIndex;

  constructor(
    index: SectionIndex,
    private readonly limit: number,
  ) {
    this.index = index;
  }

  /** Whether no section starts or ends between `time` and where the cursor is. */
  covers(time: number): boolean {
    return time >= this.validFrom && time < this.validUntil;
  }

  /** For a track that has been edited. Active sections that are the same in it stay so at the next move. */
  reindex(index: SectionIndex): void {
    this.index = index;
    this.validFrom = this.validUntil = 0;
  }

  clear(): void {
    this.active = [];
    this.validFrom = this.validUntil = 0;
  }

  /** Returns whether `active` has changed. */
  moveTo(time: number): boolean {
    return this.index.apart ? this.moveAmongSingles(time) : this.moveAmongOverlaps(time);
  }

  /** It leaves two of the index's lists unread, which after a jump would have to come from memory. */
  private moveAmongSingles(time: number): boolean {
    const { index, active } = this;
    let section = index.fingered;
    if (section === undefined || section.start > time || section.end <= time) {
      index.lastStarted(time);
      section = index.fingered;
    }
    if (section === undefined || section.end <= time) {
      this.validFrom = section === undefined ? -Infinity : section.end;
      this.validUntil = index.startOf(index.finger + 1);
      if (active.length === 0) return false;
      this.active = [];
      return true;
    }
    const { start, end } = section;
    this.validFrom = start;
    this.validUntil = end;
    const one = active.length === 1 ? active[0] : undefined;
    if (one !== undefined && one.start === start && sameJson(section, one.section)) {
      one.until = end;
      return false;
    }
    this.active = [new WeightedSection(section, end)];
    return true;
  }

  private moveAmongOverlaps(time: number): boolean {
    const { index } = this;
    const { ends, outer } = index;
    let i = index.lastStarted(time);
    let validFrom = index.startOf(i);
    let validUntil = index.startOf(i + 1);
    let count = 0;
    while (i >= 0) {
      const end = ends[i] as number;
      if (end > time) {
        if (end < validUntil) validUntil = end;
        if (count < this.limit) found[count++] = i;
        i--;
      } else {
        if (end > validFrom) validFrom = end;
        i = outer[i] as number;
      }
    }
    this.validFrom = validFrom;
    this.validUntil = validUntil;
    if (this.holds(count)) return false;
    // A list that is pushed to gets room for seventeen.
    this.active = count === 0 ? [] : [this.weighted(count - 1)];
    for (let n = count - 2; n >= 0; n--) this.active.push(this.weighted(n));
    return true;
  }

  private weighted(n: number): WeightedSection {
    const i = found[n] as number;
    return new WeightedSection(this.index.sections[i] as Section, this.index.ends[i] as number);
  }

  /** Whether those found are the active ones, whose ends it then brings up to date. */
  private holds(count: number): boolean {
    if (count !== this.active.length) return false;
    const { sections, starts, ends } = this.index;
    for (let n = 0; n < count; n++) {
      const i = found[count - 1 - n] as number;
      const one = this.active[n] as WeightedSection;
      if (starts[i] !== one.start || !sameJson(sections[i], one.section)) return false;
      one.until = ends[i] as number;
    }
    return true;
  }
}
