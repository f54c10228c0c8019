/** The first of a name keeps it, and those after it are `name (2)`, `name (3)` and so on. */
export function withUniqueNames<Named extends { name: string }>(items: readonly Named[]): Named[] {
  const taken = new Set(items.map(({ name }) => name));
  const counts = new Map<string, number>();
  return items.map((item) => {
    let count = (counts.get(item.name) ?? 0) + 1;
    while (count > 1 && taken.has(`${item.name} (${count})`)) count++;
    counts.set(item.name, count);
    return count === 1 ? item : { ...item, name: `${item.name} (${count})` };
  });
}
