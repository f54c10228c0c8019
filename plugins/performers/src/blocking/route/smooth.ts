/** A triangular filter down each column of a table. It narrows towards the ends, which stay as they are. */
export function smoothed(table: Float32Array, columns: number, radius: number): Float32Array {
  const rows = table.length / columns;
  return table.map((_, i) => {
    const row = Math.floor(i / columns);
    const reach = Math.min(radius, row, rows - 1 - row);
    let sum = 0;
    for (let n = -reach; n <= reach; n++)
      sum += (table[i + n * columns] as number) * (reach + 1 - Math.abs(n));
    return sum / (reach + 1) ** 2;
  });
}
