import { current, isDraft } from 'immer';
import type { Section, Track } from './show';
import { Signposts } from './signposts';

/** The order of sections everywhere: by start, then by id. */
export function byStart(a: Section, b: Section): number {
  return a.start - b.start || (a.id < b.id ? -1 : a.id > b.id ? 1 : 0);
}

/** Up to this many changed sections are spliced into an index. More are sorted into a new one. */
const MOST_SPLICES = 64;

/** Sections in time order, and what an index keeps of them. */
interface Rows<Data> {
  sections: Section<Data>[];
  starts: Float64Array;
  ends: Float64Array;
  /** None dissolves, so that each one's end is its own. */
  plain: boolean;
  /** All are known to be of one type and version. */
  alike: boolean;
}

const areAlike = (a: Section, b: Section): boolean => a.type === b.type && a.version === b.version;

function rowsOf<Data>(given: readonly Section<Data>[]): Rows<Data> {
  const sections = [...given].sort(byStart);
  const starts = new Float64Array(sections.length);
  const ends = new Float64Array(sections.length);
  const dissolveEnds = new Map<number, number>();
  let alike = true;
  for (let i = 0; i < sections.length; i++) {
    const section = sections[i] as Section;
    const { start, end, dissolve } = section;
    starts[i] = start;
    ends[i] = end;
    alike &&= areAlike(section, sections[0] as Section);
    if (dissolve)
      dissolveEnds.set(start, Math.max(dissolveEnds.get(start) ?? start, Math.min(end, start + dissolve)));
  }
  const plain = dissolveEnds.size === 0;
  return {
    sections,
    starts,
    ends: plain ? ends : ends.map((end) => dissolveEnds.get(end) ?? end),
    plain,
    alike,
  };
}

/** How many of the sections come before one. */
function placeOf(sections: readonly Section[], section: Section): number {
  let low = 0;
  for (let high = sections.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (byStart(sections[middle] as Section, section) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A track's sections in time order, with searches that cost log n plus the size of the answer. */
export class SectionIndex<Data = unknown> {
  declare readonly sections: readonly Section<Data>[];
  /** @internal */
  declare readonly starts: Float64Array;
  /** @internal When each section stops being evaluated: its end, or later if the next one dissolves from it. */
  declare readonly ends: Float64Array;
  /**
   * @internal For each section, the nearest earlier one that ends later, or -1. Whatever lies between the two
   * ends no later, so a search for what contains a time can skip it.
   */
  declare readonly outer: Int32Array;
  /** @internal Where the next search begins. It changes what a search costs, never what it finds. */
  finger = -1;
  /** @internal No section is alive at the start of the next, as on most tracks. */
  declare readonly apart: boolean;
  private signposts: Signposts | undefined;
  private readonly plain: boolean;
  private readonly alike: boolean;

  /** @internal */
  constructor(given: readonly Section<Data>[] | Rows<Data>) {
    const { sections, starts, ends, plain, alike } = 'starts' in given ? given : rowsOf(given);
    const outer = new Int32Array(sections.length);
    let apart = plain;
    for (let i = 0; i < outer.length; i++) {
      let before = i - 1;
      if (i > 0 && (ends[before] as number) > (starts[i] as number)) apart = false;
      while (before >= 0 && (ends[before] as number) <= (ends[i] as number)) before = outer[before] as number;
      outer[i] = before;
    }
    this.sections = sections;
    this.starts = starts;
    this.ends = ends;
    this.outer = outer;
    this.apart = apart;
    this.plain = plain;
    this.alike = alike;
  }

  /** @internal The index after an edit. Unless something dissolves, it looks at few of the sections that stay. */
  edited(removed: readonly Section<Data>[], added: readonly Section<Data>[]): SectionIndex<Data> {
    if (
      !this.plain ||
      removed.length + added.length > MOST_SPLICES ||
      added.some(({ dissolve }) => dissolve)
    ) {
      const gone = new Set(removed);
      return new SectionIndex([...this.sections.filter((one) => !gone.has(one)), ...added]);
    }
    const sections = this.sections.slice();
    const starts = new Float64Array(sections.length + added.length);
    const ends = new Float64Array(starts.length);
    starts.set(this.starts);
    ends.set(this.ends);
    for (const section of removed) {
      const i = placeOf(sections, section);
      sections.splice(i, 1);
      starts.copyWithin(i, i + 1);
      ends.copyWithin(i, i + 1);
    }
    let { alike } = this;
    for (const section of added) {
      const i = placeOf(sections, section);
      alike &&= areAlike(section, sections[0] ?? section);
      sections.splice(i, 0, section);
      starts.copyWithin(i + 1, i)[i] = section.start;
      ends.copyWithin(i + 1, i)[i] = section.end;
    }
    const count = sections.length;
    return new SectionIndex({
      sections,
      starts: starts.subarray(0, count),
      ends: ends.subarray(0, count),
      plain: true,
      alike,
    });
  }

  /** The position of the last section that starts at or before `time`, or -1. */
  lastStarted(time: number): number {
    // The answer is seldom far from the finger, so a range grows from there until it holds it, and is then halved.
    const count = this.starts.length;
    let low = this.finger;
    let high = low + 1;
    for (let reach = 1; low >= 0 && this.startOf(low) > time; reach *= 2) {
      high = low;
      low = Math.max(-1, low - reach);
    }
    for (let reach = 1; high < count && this.startOf(high) <= time; reach *= 2) {
      low = high;
      high = Math.min(count, high + reach);
    }
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.startOf(middle) <= time) low = middle;
      else high = middle;
    }
    this.finger = low;
    return low;
  }

  /** @internal Puts the finger near a time, without reading any of the long lists. */
  guess(time: number): void {
    this.signposts ??= new Signposts(this.starts);
    this.finger = this.signposts.near(time);
  }

  /** @internal Moves the finger, but not beyond the sections. */
  nudge(by: number): void {
    this.finger = Math.max(0, Math.min(this.sections.length - 1, this.finger + by));
  }

  /** @internal The section at the finger. */
  get fingered(): Section<Data> | undefined {
    return this.finger < 0 ? undefined : this.sections[this.finger];
  }

  /** @internal The start at a position: -Infinity before the first section, and Infinity after the last. */
  startOf(i: number): number {
    return i < 0 ? -Infinity : i >= this.starts.length ? Infinity : (this.starts[i] as number);
  }

  /** @internal The first section that is of another type or version. */
  firstNotOf(type: { id: string; version: number } | undefined): Section<Data> | undefined {
    const candidates = this.alike ? this.sections.slice(0, 1) : this.sections;
    return candidates.find((one) => one.type !== type?.id || one.version !== type.version);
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

/** Gives a track's next version its index from the last one's, if that has one. Only the sections named may differ. */
export function carryIndex(before: Track, after: Track, changed: readonly string[]): void {
  const index = indexes.get(before.sections);
  if (!index || indexes.has(after.sections) || !Object.isFrozen(after.sections)) return;
  const within = ({ sections }: Track): Section[] =>
    changed.flatMap((id) => (Object.hasOwn(sections, id) ? (sections[id] ?? []) : []));
  indexes.set(after.sections, index.edited(within(before), within(after)));
}
