import { Refusal } from '@sequoia/sdk';

const MAGIC = 0x46546c67;
const CHUNK = { json: 0x4e4f534a, binary: 0x004e4942 };
const HEADER = 12;
const CHUNK_HEADER = 8;

export interface Chunks {
  json: Uint8Array;
  binary?: Uint8Array;
}

/** Undefined if the bytes are not a .glb. */
export function unpackGlb(bytes: Uint8Array): Chunks | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const word = (at: number): number => (at + 4 <= bytes.length ? view.getUint32(at, true) : 0);
  if (word(0) !== MAGIC) return undefined;
  const jsonEnd = HEADER + CHUNK_HEADER + word(HEADER);
  if (bytes.length >= HEADER && word(4) !== 2)
    throw new Refusal(`it is glTF ${word(4)}, and only glTF 2 can be read`);
  if (Math.max(word(8), jsonEnd) > bytes.length) throw new Refusal('the file is cut short');
  const start = jsonEnd + CHUNK_HEADER;
  return {
    json: bytes.subarray(HEADER + CHUNK_HEADER, jsonEnd),
    binary: word(jsonEnd + 4) === CHUNK.binary ? bytes.subarray(start, start + word(jsonEnd)) : undefined,
  };
}

/** `binary` is a whole number of words. */
export function packGlb({ json, binary }: Required<Chunks>): Uint8Array {
  const padded = Math.ceil(json.length / 4) * 4;
  const second = HEADER + CHUNK_HEADER + padded;
  const bytes = new Uint8Array(second + CHUNK_HEADER + binary.length).fill(' '.charCodeAt(0));
  const view = new DataView(bytes.buffer);
  const put = (at: number, words: number[], data: Uint8Array): void => {
    for (const [i, word] of words.entries()) view.setUint32(at + 4 * i, word, true);
    bytes.set(data, at + 4 * words.length);
  };
  put(0, [MAGIC, 2, bytes.length, padded, CHUNK.json], json);
  put(second, [binary.length, CHUNK.binary], binary);
  return bytes;
}
