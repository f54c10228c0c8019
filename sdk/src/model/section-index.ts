import { current, isDraft } from 'immer';
import type { Section, Track } from './show';

/** The order of sections everywhere: by start, then by id. */
export function byStart(a: Section, b: Section): number {
  return a.start - b.start || (a.id < b.id ? -1 : a.id > b.id ? 1 : 0);
}

/** A track's sections in time order, with searches that cost log n plus the size of the answer. */
export class SectionIndex<Data = unknown> {
  readonly sections: readonly Section<Data>[];
  /** @internal */
  readonly starts: Float64Array;
  /** @internal When each section stops being evaluated: its end, or later if the next one dissolves from it. */
  readonly ends: Float64Array;
  /**
   * @internal For each section, the nearest earlier one that ends later, or -1. Whatever lies between the two
   * ends no later, so a search for what contains a time can skip it.
   */
  readonly outer: Int32Array;
  /** The last answer of `lastStarted`. It changes what a search costs, never what it finds. */
  private finger = -1;

  /** @internal */
  constructor(sections: readonly Section<Data>[]) {
    this.sections = [...sections].sort(byStart);
    const count = sections.length;
    this.starts = new Float64Array(count);
    this.ends = new Float64Array(count);
    this.outer = new Int32Array(count);
    const dissolveEnds = new Map<number, number>();
    for (const { start, end, dissolve } of this.sections) {
      if (!dissolve) continue;
      dissolveEnds.set(start, Math.max(dissolveEnds.get(start) ?? start, Math.min(end, start + dissolve)));
    }
    this.sections.forEach((section, i) => {
      const end = dissolveEnds.get(section.end) ?? section.end;
      this.starts[i] = section.start;
      this.ends[i] = end;
      let outer = i - 1;
      while (outer >= 0 && (this.ends[outer] as number) <= end) outer = this.outer[outer] as number;
      this.outer[i] = outer;
    });
  }

  /** The position of the last section that starts at or before `time`, or -1. */
  lastStarted(time: number): number {
    let i = this.finger;
    // Playing reaches a neighbour, so try one step each way before searching.
    if (this.startOf(i + 1) <= time) i++;
    else if (this.startOf(i) > time) i--;
    if (this.startOf(i) > time || this.startOf(i + 1) <= time) i = this.search(time);
    this.finger = i;
    return i;
  }

  /** @internal The start at a position: -Infinity before the first section, and Infinity after the last. */
  startOf(i: number): number {
    return i < 0 ? -Infinity : i >= this.starts.length ? Infinity : (this.starts[i] as number);
  }

  private search(time: number): number {
    let low = 0;
    let high = this.starts.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.starts[middle] as number) <= time) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }

  /** @internal The positions, ascending, of the sections that are alive at any time from `low` to `high` inclusive. */
  touching(low: number, high: number): number[] {
    const found: number[] = [];
    let i = this.lastStarted(high);
    while (i >= 0) {
      if ((this.ends[i] as number) > low) found.push(i--);
      else i = this.outer[i] as number;
    }
    return found.reverse();
  }

  /** The sections that overlap the half-open range, not counting what a dissolve keeps alive. */
  between(start: number, end: number): Section<Data>[] {
    if (end <= start) return [];
    return this.touching(start, end - 1)
      .map((i) => this.sections[i] as Section<Data>)
      .filter((section) => section.end > start);
  }

  /** Of the sections that contain `time`, the one that started last. */
  at(time: number): Section<Data> | undefined {
    return this.between(time, time + 1).at(-1);
  }
}

const indexes = new WeakMap<object, SectionIndex>();

/** Built once for each version of a track's sections. Of a draft, it indexes a read-only copy. */
export function sectionIndex(track: Track): SectionIndex {
  const sections = isDraft(track.sections) ? current(track.sections) : track.sections;
  let index = indexes.get(sections);
  if (!index) {
    index = new SectionIndex(Object.values(sections));
    // Sections that aren't frozen may still change in place.
    if (Object.isFrozen(sections)) indexes.set(sections, index);
  }
  return index;
}
