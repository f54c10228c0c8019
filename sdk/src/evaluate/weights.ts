import type { SectionIndex } from '../model/section-index';
import type { Id, Section } from '../model/show';
import { type Ticks, ZERO } from '../time/ticks';
import { type ActiveSection, EvalMode, MAX_EVAL_COUNT } from './eval-template';

/** The composer's side of an `ActiveSection`. */
export class WeightedSection implements ActiveSection {
  readonly id: Id;
  readonly data: unknown;
  readonly start: number;
  mode: EvalMode = EvalMode.EEM_JumpIn;
  weight = 1;
  elapsed: Ticks = ZERO;

  /** `until` is its end, or the end of the dissolve that keeps it alive. */
  constructor(
    public section: Section,
    public until: number,
  ) {
    this.id = section.id;
    this.data = section.data;
    this.start = section.start;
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

/**
 * Its weight before any section inside it takes a share. At each edge the slower of its ease and its
 * crossfade holds, so that the weight doesn't jump when the other section comes or goes.
 */
function ownWeight(one: WeightedSection, all: readonly WeightedSection[], time: number): number {
  let rising = 1;
  let falling = 1;
  for (const other of all) {
    if (crossfades(other, one)) rising *= ramp(time - one.start, other.until - one.start);
    if (crossfades(one, other)) falling *= ramp(one.until - time, one.until - other.start);
  }
  const { easeIn = 0, easeOut = 0, dissolve = 0, end } = one.section;
  // With nothing to dissolve from, a dissolve fades in from what lies below.
  const fadeIn = Math.max(easeIn, Math.min(dissolve, end - one.start));
  return (
    Math.min(rising, ramp(time - one.start, fadeIn)) * Math.min(falling, ramp(one.until - time, easeOut))
  );
}

const UNSETTLED = -1;

/** Gives a section its own weight's worth of whatever the sections inside it leave. */
function settle(one: WeightedSection, all: readonly WeightedSection[], time: number): number {
  if (one.weight !== UNSETTLED) return one.weight;
  let remainder = 1;
  for (const other of all) if (isInside(other, one)) remainder -= settle(other, all, time);
  one.weight = ownWeight(one, all, time) * Math.max(0, remainder);
  return one.weight;
}

/** Sets the weight of each active section of a track at `time`. */
export function weigh(sections: readonly WeightedSection[], time: number): void {
  for (const one of sections) one.weight = UNSETTLED;
  let sum = 0;
  for (const one of sections) sum += settle(one, sections, time);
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
