import { type Section, type SectionIndex, weightsAt } from '@sequoia/sdk';

/** A stretch of a track in which the same sections are evaluated, and no ease begins or ends. */
export interface Blend {
  start: number;
  end: number;
  /** Each section, by its position in the index, with its weights at even steps from `start` to `end`. */
  parts: { i: number; weights: number[] }[];
}

/** Weights are linear but where fades multiply, and this many steps follow those curves closely enough. */
const CURVE_STEPS = 12;
const UNSEEN = 0.004;

/** Where a track's weights are other than one section at full, asked of the composer's own rule when first drawn. */
export class Blends {
  /** Ascending. Stretch `n` lies between edge `n` and the next. */
  readonly edges: Float64Array;
  private readonly known: (Blend | null | undefined)[];

  constructor(
    private readonly index: SectionIndex,
    readonly limit: number,
  ) {
    const { sections, starts, ends } = index;
    const edges = new Set<number>();
    let reached = -Infinity;
    sections.forEach(({ end, easeIn = 0, easeOut = 0, dissolve = 0 }, i) => {
      const [start, until] = [starts[i] as number, ends[i] as number];
      if (easeIn || easeOut || dissolve || reached > start || index.startOf(i + 1) < until) {
        const risen = start + Math.max(easeIn, Math.min(dissolve, end - start));
        edges
          .add(start)
          .add(until)
          .add(Math.min(until, risen))
          .add(Math.max(start, until - easeOut));
      }
      reached = Math.max(reached, until);
    });
    this.edges = Float64Array.from(edges).sort();
    this.known = new Array(this.edges.length);
  }

  /** Those that reach into a range and last at least `shortest`. */
  within(from: number, until: number, shortest: number): Blend[] {
    const { edges, known } = this;
    const found: Blend[] = [];
    for (let n = 0; n < edges.length - 1 && (edges[n] as number) < until; n++) {
      const [start, end] = [edges[n] as number, edges[n + 1] as number];
      if (end <= from || end - start < shortest) continue;
      if (known[n] === undefined) known[n] = this.weigh(start, end);
      const blend = known[n];
      if (blend) found.push(blend);
    }
    return found;
  }

  private weigh(start: number, end: number): Blend | null {
    const { index, limit } = this;
    const sample = (steps: number): Blend['parts'] => {
      const samples = Array.from({ length: steps + 1 }, (_, step) =>
        weightsAt(index, start + ((end - 1 - start) * step) / steps, limit),
      );
      return index
        .touching(start, start)
        .slice(-limit)
        .map((i) => ({ i, weights: samples.map((active) => weightOf(active, index.sections[i])) }));
    };
    const alive = index.touching(start, start);
    const [only] = alive;
    // Between blended sections there may be any number of plain ones.
    if (only === undefined || (index.ends[only] as number) < end) return null;
    const parts = sample(2);
    if (alive.length === 1 && parts[0]?.weights.every((weight) => weight === 1)) return null;
    const straight = parts.every(({ weights: [a = 0, b = 0, c = 0] }) => Math.abs((a + c) / 2 - b) < UNSEEN);
    if (!straight) return { start, end, parts: sample(CURVE_STEPS) };
    return { start, end, parts: parts.map(({ i, weights }) => ({ i, weights: weights.toSpliced(1, 1) })) };
  }
}

export function weightOf(active: ReturnType<typeof weightsAt>, section: Section | undefined): number {
  return active.find((one) => one.section === section)?.weight ?? 0;
}

const kept = new WeakMap<SectionIndex, Blends>();

export function blendsOf(index: SectionIndex, limit: number): Blends {
  let blends = kept.get(index);
  if (blends?.limit !== limit) {
    blends = new Blends(index, limit);
    kept.set(index, blends);
  }
  return blends;
}
