/** A number, with a decimal comma or its unit if the user likes. Anything else goes to the host as typed, to be refused. */
export function readNumber(text: string, { nullable = false, unit = '' } = {}): number | string | null {
  const bare = text.normalize('NFKC').replace(unit, '').replace(',', '.').trim();
  if (bare === '') return nullable ? null : text;
  return Number.isFinite(Number(bare)) ? Number(bare) : text;
}
