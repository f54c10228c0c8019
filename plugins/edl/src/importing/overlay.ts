export interface Span {
  in: number;
  out: number;
}

/** What is left of each span when they are recorded in order, each over those before it. In time order. */
export function overlay<T extends Span>(spans: readonly T[]): (Span & { of: T })[] {
  const edges = [...new Set(spans.flatMap((span) => [span.in, span.out]))].sort((a, b) => a - b);
  const places = new Map(edges.map((edge, i) => [edge, i]));
  // From the last span back, each stretch between edges is taken once. `skip` leads past those that are.
  const skip = edges.map((_, i) => i);
  const free = (from: number): number => {
    let at = from;
    while (skip[at] !== at) {
      const next = skip[skip[at] ?? at] ?? at;
      skip[at] = next;
      at = next;
    }
    return at;
  };
  const pieces: (Span & { of: T })[] = [];
  for (const span of [...spans].reverse()) {
    for (let i = free(places.get(span.in) ?? 0); (edges[i] ?? span.out) < span.out; i = free(i)) {
      const [from = 0, to = 0] = edges.slice(i, i + 2);
      const last = pieces.at(-1);
      if (last?.of === span && last.out === from) last.out = to;
      else pieces.push({ in: from, out: to, of: span });
      skip[i] = i + 1;
    }
  }
  return pieces.sort((a, b) => a.in - b.in);
}
