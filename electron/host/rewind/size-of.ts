/** No less than what V8 takes for a value of plain data, in bytes. Shared parts are counted each time. */
export function sizeOf(value: unknown, depth = 0): number {
  if (typeof value === 'string') return 32 + 2 * value.length;
  if (typeof value !== 'object' || value === null || depth > 32) return 24;
  if (ArrayBuffer.isView(value)) return 128 + value.byteLength;
  let size = 64;
  for (const part of Array.isArray(value) ? value : Object.values(value)) size += sizeOf(part, depth + 1);
  return size;
}
