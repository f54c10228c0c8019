/** The user's language for a piece of English. `{0}`, `{1}`… stand for `values`. */
export function t(text: string, ...values: (string | number)[]): string {
  return text.replace(/\{(\d)\}/g, (whole, i: string) => String(values[Number(i)] ?? whole));
}
