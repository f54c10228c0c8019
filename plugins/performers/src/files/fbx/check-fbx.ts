import { unzlibSync } from 'three/addons/libs/fflate.module.js';
import { MAX_DEPTH, MAX_NUMBERS } from '../limits';
import { decodeText } from '../text';

// three's loader trusts a file: it reads one that is cut short as far as it goes, makes lists of whatever length is
// claimed, and adds a key for every half turn between two angles.

const MAGIC = 'Kaydara FBX Binary  \0';
const SIZES = new Map(Object.entries({ B: 1, C: 1, Y: 2, I: 4, F: 4, D: 8, L: 8 }));

/** In degrees or centimetres. */
const MAX_KEY = 1e7;

function checkVersion(version: number): void {
  if (version < 7000)
    throw new Error(`it is FBX ${version / 1000}, and only FBX 7 (2011 and later) can be read`);
}

function checkKeys(values: Iterable<number>): void {
  for (const value of values)
    if (!(Math.abs(value) < MAX_KEY)) throw new Error(`its animation has a key of ${value}`);
}

function checkBinary(bytes: Uint8Array): void {
  if (bytes.length < 27) throw new Error('the file is cut short');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const word = (at: number): number => view.getUint32(at, true);
  checkVersion(word(23));
  const size = word(23) >= 7500 ? 8 : 4;
  const damaged = (at: number): Error => new Error(`it is damaged at byte ${at}`);
  let room = 4 * MAX_NUMBERS;

  /** Each of these returns where what it checks ends. */
  const property = (at: number, name: string): number => {
    const type = String.fromCharCode(view.getUint8(at));
    if (type === 'S' || type === 'R') return at + 5 + word(at + 1);
    const width = SIZES.get(type.toUpperCase());
    if (!width) throw damaged(at);
    if (SIZES.has(type)) return at + 1 + width;
    const [count, packed, length] = [word(at + 1), word(at + 5) !== 0, word(at + 9)];
    // Deflate packs to no less than a thousandth.
    if (packed ? count * width > length * 1040 : count * width !== length) throw damaged(at);
    room -= count;
    if (room < 0) throw new Error('it has more points and keys than can be held');
    if (name === 'KeyValueFloat' && type === 'f') {
      const data = bytes.subarray(at + 13, at + 13 + length);
      const keys = packed ? unzlibSync(data, { out: new Uint8Array(count * 4) }) : new Uint8Array(data);
      checkKeys(new Float32Array(keys.buffer));
    }
    return at + 13 + length;
  };
  const record = (start: number, depth: number): number => {
    const named = start + 3 * size + 1;
    if (named > bytes.length || word(start) > bytes.length) throw new Error('the file is cut short');
    const end = word(start);
    if (end === 0) return named;
    if (depth > MAX_DEPTH) throw damaged(start);
    let at = named + view.getUint8(named - 1);
    const name = String.fromCharCode(...bytes.subarray(named, at));
    for (let left = word(start + size); left > 0 && at <= end; left--) at = property(at, name);
    while (at < end) at = record(at, depth + 1);
    if (at !== end) throw damaged(start);
    return end;
  };
  let at = 27;
  while (at + 4 > bytes.length || word(at) !== 0) at = record(at, 0);
}

function checkText(text: string): void {
  const version = /FBXVersion: (\d+)/.exec(text)?.[1];
  if (!version) throw new Error('it is not an FBX file');
  checkVersion(Number(version));
  for (const [, list = ''] of text.matchAll(/KeyValueFloat: \*\d+ \{\s*a:([^}]*)/g))
    checkKeys(list.split(',').map(Number));
}

/** The loader knows how deep a line lies only by its tabs, and passes over any line that has other than it expects. */
function indented(text: string): string {
  let depth = 0;
  const lines = text.split(/[\r\n]+/).map((written) => {
    const line = written.trim();
    if (line.startsWith('}')) depth = Math.max(0, depth - 1);
    if (!/^(?:\w+:|\})/.test(line)) return line.startsWith('"') ? written : line;
    const tabs = '\t'.repeat(depth);
    if (line.endsWith('{') && ++depth > MAX_DEPTH) throw new Error('its contents are damaged');
    return tabs + line;
  });
  if (depth > 0 || !lines.some((line) => line.startsWith('Connections:')))
    throw new Error('the file is cut short');
  return lines.join('\n');
}

/** A file's bytes as three's loader can take them. Throws if they are no whole FBX. */
export function checkedFbx(bytes: Uint8Array): ArrayBuffer {
  if (String.fromCharCode(...bytes.subarray(0, MAGIC.length)) === MAGIC) {
    checkBinary(bytes);
    return new Uint8Array(bytes).buffer;
  }
  const text = decodeText(bytes);
  checkText(text);
  // The loader turns down a text in which any of some letters near the start is as in a binary file.
  return new TextEncoder().encode(`${';'.repeat(256)}\n${indented(text)}`).buffer;
}
