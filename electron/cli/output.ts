/** With `--json`, stdout is JSON alone, so everything else goes to stderr. */
export function warn(text: string): void {
  process.stderr.write(`sequoia: ${plain(text)}\n`);
}

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** Names from a show can't break a line or steer the terminal. */
function plain(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ');
}

/** East Asian characters take two columns. */
function widthOf(text: string): number {
  return (
    [...text].length + (text.match(/[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uff00-\uff60]/g)?.length ?? 0)
  );
}

export function printTable(givenRows: readonly (readonly string[])[]): void {
  const rows = givenRows.map((row) => row.map(plain));
  const widths: number[] = [];
  for (const row of rows)
    for (const [i, cell] of row.entries()) widths[i] = Math.max(widths[i] ?? 0, widthOf(cell));
  for (const row of rows) {
    print(
      row
        .map((cell, i) => cell + ' '.repeat((widths[i] ?? 0) - widthOf(cell)))
        .join('  ')
        .trimEnd(),
    );
  }
}
