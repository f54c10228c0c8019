type Values = Readonly<Record<string, readonly unknown[]>>;

/** From a field's `meta`: the values of the fields beside it with which it means something. */
export interface Relevance {
  /** Each of these has one of its values. */
  when?: Values;
  /** None of these has. */
  unless?: Values;
}

export function isRelevant({ when = {}, unless = {} }: Relevance, data: unknown): boolean {
  const has = ([name, values]: [string, readonly unknown[]]): boolean =>
    [values].flat().includes((data as Record<string, unknown> | undefined)?.[name]);
  return Object.entries(when).every(has) && !Object.entries(unless).some(has);
}
