import type { SectionIndex } from '../model/section-index';
import type { Id, Section } from '../model/show';
import { type Ticks, ZERO } from '../time/ticks';
import { type ActiveSection, EvalMode, MAX_EVAL_COUNT } from './eval-template';

/**
 * The composer's side of an `ActiveSection`. It copies what each step reads, since sections come in many shapes.
 * Its fields are `declare`d because V8 keeps no type for a field that has held `undefined`, as others do at first.
 */
export class WeightedSection implements ActiveSection {
  declare readonly section: Section;
  declare readonly id: Id;
  declare readonly data: unknown;
  declare readonly start: number;
  /** Its end, or the end of the dissolve that keeps it alive. */
  declare until: number;
  /** When its own time is 0. */
  declare readonly zero: number;
  declare readonly fadeIn: number;
  declare readonly fadeOut: number;
  declare mode: EvalMode;
  declare weight: number;
  declare elapsed: Ticks;

  constructor(section: Section, until: number) {
    const { start, end, offset = 0, easeIn = 0, easeOut = 0, dissolve = 0 } = section;
    this.section = section;
    this.data = section.data;
    this.weight = 1;
    this.elapsed = ZERO;
    this.zero = start - offset;
    // With nothing to dissolve from, a dissolve fades in from what lies below.
    this.fadeIn = Math.max(easeIn, Math.min(dissolve, end - start));
    this.fadeOut = easeOut;
    this.start = start;
    this.until = until;
    this.id = section.id;
    this.mode = EvalMode.EEM_JumpIn;
  }
}

/** Whether `b` starts within `a` and outlasts it, or dissolves from it. */
function crossfades(a: WeightedSection, b: WeightedSection): boolean {
  return b.start > a.start && (b.until > a.until || b.start === a.section.end);
}

function isInside(inner: WeightedSection, outer: WeightedSection): boolean {
  if (inner.start < outer.start || inner.until > outer.until || crossfades(outer, inner)) return false;
  return inner.start > outer.start || inner.until < outer.until;
}

function ramp(distance: number, length: number): number {
  return distance < length ? distance / length : 1;
}

const UNSETTLED = -1;

/**
 * Gives a section its own weight's worth of whatever the sections inside it leave. At each edge the slower of
 * its ease and its crossfade holds, so that the weight doesn't jump when the other section comes or goes.
 */
function settle(one: WeightedSection, all: readonly WeightedSection[], time: number): void {
  if (one.weight !== UNSETTLED) return;
  let remainder = 1;
  let rising = 1;
  let falling = 1;
  for (let n = 0; n < all.length; n++) {
    const other = all[n] as WeightedSection;
    if (crossfades(other, one)) rising *= ramp(time - one.start, other.until - one.start);
    if (crossfades(one, other)) falling *= ramp(one.until - time, one.until - other.start);
    if (!isInside(other, one)) continue;
    settle(other, all, time);
    remainder -= other.weight;
  }
  rising = Math.min(rising, ramp(time - one.start, one.fadeIn));
  falling = Math.min(falling, ramp(one.until - time, one.fadeOut));
  one.weight = rising * falling * Math.max(0, remainder);
}

/**
 * For the only active section of a track: sets its own time, and what `weigh` comes to, times the track's scale.
 * A fraction that is passed or returned may be allocated, so none is.
 */
export function placeAlone(one: WeightedSection, time: number, track: { readonly scale: number }): void {
  const { fadeIn, fadeOut } = one;
  let weight = track.scale;
  if (fadeIn > 0) weight *= Math.min(1, (time - one.start) / fadeIn);
  if (fadeOut > 0) weight *= Math.min(1, (one.until - time) / fadeOut);
  one.weight = weight;
  one.elapsed = (time - one.zero) as Ticks;
}

/** Sets the weight of each active section of a track at `time`. A fraction that is returned may be allocated, so none is. */
export function weigh(sections: readonly WeightedSection[], time: number): void {
  for (const one of sections) one.weight = UNSETTLED;
  let sum = 0;
  for (const one of sections) {
    settle(one, sections, time);
    sum += one.weight;
  }
  if (sum > 1) for (const one of sections) one.weight /= sum;
}

/** The sections that a template would be given at a time, earliest first, with their weights. */
export function weightsAt<Data>(
  index: SectionIndex<Data>,
  time: number,
  maxEvalCount: number = MAX_EVAL_COUNT,
): readonly { section: Section<Data>; weight: number }[] {
  const active = index
    .touching(time, time)
    .slice(-maxEvalCount)
    .map((i) => new WeightedSection(index.sections[i] as Section, index.ends[i] as number));
  weigh(active, time);
  return active.map(({ section, weight }) => ({ section: section as Section<Data>, weight }));
}
