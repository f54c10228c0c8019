export interface Sample {
  at: number;
  components: readonly number[];
}

const farthest = (a: readonly number[], b: (component: number) => number): number =>
  Math.max(...a.map((one, c) => Math.abs(one - b(c))));

/**
 * As few of some samples, which are in time order, as straight lines need to pass within `tolerance` of the rest
 * (Ramer, Douglas and Peucker). No line rises by more than `longest`, unless two neighbours do.
 */
export function thin(samples: readonly Sample[], tolerance: number, longest = Infinity): Sample[] {
  const kept = new Set([0, samples.length - 1]);
  const spans: [number, number][] = [[0, samples.length - 1]];
  for (const [from, to] of spans) {
    const [a, b] = [samples[from], samples[to]];
    if (!a || !b || to - from < 2) continue;
    const tooLong = farthest(a.components, (c) => b.components[c] ?? 0) > longest;
    let [worst, most] = [tooLong ? (from + to) >> 1 : -1, tolerance];
    for (let i = from + 1; i < to; i++) {
      const { at, components } = samples[i] as Sample;
      const share = (at - a.at) / (b.at - a.at);
      const error = farthest(
        components,
        (c) => (a.components[c] ?? 0) * (1 - share) + (b.components[c] ?? 0) * share,
      );
      if (error > most) [worst, most] = [i, error];
    }
    if (worst < 0) continue;
    kept.add(worst);
    spans.push([from, worst], [worst, to]);
  }
  return samples.filter((_, i) => kept.has(i));
}
