import type { Id, Section } from '../model/show';
import { type Ticks, ZERO } from '../time/ticks';
import { type ActiveSection, EvalMode } from './eval-template';

/** The composer's side of an `ActiveSection`. */
export class WeightedSection implements ActiveSection {
  readonly id: Id;
  readonly data: unknown;
  readonly start: number;
  mode: EvalMode = EvalMode.EEM_JumpIn;
  weight = 1;
  elapsed: Ticks = ZERO;
  /** Its weight before any section inside it takes a share. */
  own = 1;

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

/** A crossfade at either edge takes the place of the section's own ease there. */
function ownWeight(one: WeightedSection, all: readonly WeightedSection[], time: number): number {
  let rising = -1;
  let falling = -1;
  for (const other of all) {
    if (crossfades(other, one)) rising = Math.abs(rising) * ramp(time - one.start, other.until - one.start);
    if (crossfades(one, other)) falling = Math.abs(falling) * ramp(one.until - time, one.until - other.start);
  }
  const { easeIn = 0, easeOut = 0, dissolve = 0 } = one.section;
  // With nothing to dissolve from, a dissolve fades in from what lies below.
  if (rising === -1)
    rising = ramp(time - one.start, Math.max(easeIn, Math.min(dissolve, one.section.end - one.start)));
  if (falling === -1) falling = ramp(one.until - time, easeOut);
  return rising * falling;
}

/** Sets the weight of each active section of a track at `time`. */
export function weigh(sections: readonly WeightedSection[], time: number): void {
  for (const one of sections) one.own = ownWeight(one, sections, time);
  let sum = 0;
  for (const one of sections) {
    one.weight = one.own;
    for (const other of sections) if (isInside(other, one)) one.weight *= 1 - other.own;
    sum += one.weight;
  }
  if (sum > 1) for (const one of sections) one.weight /= sum;
}
