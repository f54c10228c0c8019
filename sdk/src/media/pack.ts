/**
 * Plain data with typed arrays, as bytes: the length of a JSON header, the header, and then the arrays.
 * Unpacking copies none of them, so its time goes by the header alone.
 */

const ARRAYS = {
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
} as const;

type Kind = keyof typeof ARRAYS;
type Key = string | number;

interface Header {
  /** With null wherever JSON can't say what belongs. */
  tree: [unknown];
  arrays: [kind: Kind, offset: number, length: number][];
  /** The way to each such place, and what belongs: an index of `arrays`, a number in words, or null for undefined. */
  gaps: [path: Key[], value: number | string | null][];
}

/** A header is parsed on the threads that draw and that time cues. */
const MOST_HEADER_BYTES = 8e6;
const MOST_BYTES = 200e6;
const MOST_DEPTH = 64;

const aligned = (bytes: number): number => Math.ceil(bytes / 8) * 8;

/** Throws at anything but plain data. A typed array that is there twice is still one afterwards. */
export function pack(value: unknown): Uint8Array {
  const header: Header = { tree: [null], arrays: [], gaps: [] };
  const views = new Map<ArrayBufferView, { index: number; offset: number }>();
  const path: Key[] = [];
  let size = 0;
  const gap = (filling: number | string | null): null => {
    header.gaps.push([[...path], filling]);
    return null;
  };
  const indexOf = (view: ArrayBufferView, kind: Kind): number => {
    const known = views.get(view);
    if (known) return known.index;
    const index = header.arrays.push([kind, size, view.byteLength / ARRAYS[kind].BYTES_PER_ELEMENT]) - 1;
    views.set(view, { index, offset: size });
    size += aligned(view.byteLength);
    return index;
  };
  const under = (key: Key, part: unknown): unknown => {
    if (path.push(key) > MOST_DEPTH) throw new Error('its reader returned data that holds itself');
    const plain = flatten(part);
    path.pop();
    return plain;
  };
  const flatten = (part: unknown): unknown => {
    if (part === undefined) return gap(null);
    if (typeof part === 'number') return Number.isFinite(part) ? part : gap(String(part));
    if (part === null || typeof part === 'string' || typeof part === 'boolean') return part;
    if (Array.isArray(part)) return Array.from(part, (each, i) => under(i, each));
    const kind = Object.prototype.toString.call(part).slice('[object '.length, -1);
    if (ArrayBuffer.isView(part) && kind in ARRAYS) return gap(indexOf(part, kind as Kind));
    if (kind !== 'Object' || ![null, Object.prototype].includes(Object.getPrototypeOf(part)))
      throw new Error(`its reader returned a ${(part as object).constructor?.name}, which is not plain data`);
    return Object.fromEntries(Object.entries(part).map(([key, each]) => [key, under(key, each)]));
  };
  header.tree = [under(0, value)];
  const text = new TextEncoder().encode(JSON.stringify(header));
  if (text.length > MOST_HEADER_BYTES)
    throw new Error(`what was read is more than ${MOST_HEADER_BYTES / 1e6} MB, not counting typed arrays`);
  if (size > MOST_BYTES) throw new Error(`what was read is more than ${MOST_BYTES / 1e6} MB`);
  const start = aligned(4 + text.length);
  const bytes = new Uint8Array(start + size);
  new DataView(bytes.buffer).setUint32(0, text.length, true);
  bytes.set(text, 4);
  for (const [view, { offset }] of views)
    bytes.set(new Uint8Array(view.buffer, view.byteOffset, view.byteLength), start + offset);
  return bytes;
}

/** The typed arrays are views of `given`. Throws if that has been cut short. */
export function unpack(given: Uint8Array): unknown {
  // Node keeps small files at any offset of a shared buffer.
  const bytes = given.byteLength === given.buffer.byteLength ? given : new Uint8Array(given);
  const buffer = bytes.buffer as ArrayBuffer;
  const length = new DataView(buffer).getUint32(0, true);
  const { tree, arrays, gaps } = JSON.parse(
    new TextDecoder().decode(bytes.subarray(4, 4 + length)),
  ) as Header;
  const start = aligned(4 + length);
  const views = arrays.map(([kind, offset, count]) => new ARRAYS[kind](buffer, start + offset, count));
  for (const [path, value] of gaps) {
    let holder = tree as unknown as Record<Key, unknown>;
    for (const key of path.slice(0, -1)) holder = holder[key] as Record<Key, unknown>;
    holder[path.at(-1) as Key] =
      typeof value === 'number' ? views[value] : value === null ? undefined : Number(value);
  }
  return tree[0];
}
