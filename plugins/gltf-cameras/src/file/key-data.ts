import { companionPath, type ImportedFile, Refusal } from '@sequoia/sdk';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import type { GltfDocument } from './document';

const MOST_NUMBERS = 20_000_000;

type Getter = `get${'Int8' | 'Uint8' | 'Int16' | 'Uint16' | 'Uint32' | 'Float32'}`;

/** By `componentType`: how one is read, its size, and what stands for 1 where it is normalised. */
const COMPONENTS = new Map<number, [Getter, number, number]>([
  [5120, ['getInt8', 1, 0x7f]],
  [5121, ['getUint8', 1, 0xff]],
  [5122, ['getInt16', 2, 0x7fff]],
  [5123, ['getUint16', 2, 0xffff]],
  [5125, ['getUint32', 4, 1]],
  [5126, ['getFloat32', 4, 1]],
]);

const ACCESSOR_TYPES = { 1: 'SCALAR', 3: 'VEC3', 4: 'VEC4' };
export type Width = keyof typeof ACCESSOR_TYPES;

interface Run {
  bufferView?: number;
  byteOffset: number;
  componentType: number;
  normalized?: boolean;
  count: number;
}

function once<Value>(kept: Map<number, Value>, key: number, make: () => Value): Value {
  const value = kept.get(key) ?? make();
  kept.set(key, value);
  return value;
}

function fromBase64(uri: string, buffer: number): Uint8Array {
  try {
    const text = atob(decodeURIComponent(uri.slice(uri.indexOf(',') + 1)));
    return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  } catch {
    throw new Refusal(`the data of buffers.${buffer} is damaged`);
  }
}

/** The numbers of a file's animations. A buffer is opened only when one of them is in it. */
export class KeyData {
  private readonly buffers = new Map<number, Uint8Array>();
  private readonly views = new Map<number, Uint8Array>();
  private readonly lists = new Map<number, Float32Array>();
  private spent = 0;

  static async open(document: GltfDocument, file: ImportedFile): Promise<KeyData> {
    await MeshoptDecoder.ready;
    return new KeyData(document, file);
  }

  private constructor(
    private readonly document: GltfDocument,
    private readonly file: ImportedFile,
  ) {}

  /** An accessor's numbers. Each use counts against the limit, as each is gone through. */
  read(place: number, width: Width): Float32Array {
    const accessor = this.document.item('accessors', place);
    const { type, count, sparse } = accessor;
    if (type !== ACCESSOR_TYPES[width])
      throw new Refusal(`accessors.${place} has to be of the type ${ACCESSOR_TYPES[width]}`);
    this.spend((count + (sparse?.count ?? 0)) * width);
    return once(this.lists, place, () => {
      const values = this.unpack(place, accessor, width);
      if (sparse) {
        const rows = this.unpack(place, { ...sparse.indices, count: sparse.count }, 1);
        const changed = this.unpack(place, { ...accessor, ...sparse.values, count: sparse.count }, width);
        rows.forEach((row, i) => {
          if (!(row >= 0 && row < count))
            throw new Refusal(`accessors.${place} runs past the end of its data`);
          values.set(changed.subarray(i * width, (i + 1) * width), row * width);
        });
      }
      if (!values.every(Number.isFinite))
        throw new Refusal(`accessors.${place} has values that are not numbers`);
      return values;
    });
  }

  private spend(numbers: number): void {
    this.spent += numbers;
    if (this.spent > MOST_NUMBERS)
      throw new Refusal(`its cameras' keys have more than ${MOST_NUMBERS} numbers`);
  }

  private unpack(place: number, run: Run, width: Width): Float32Array {
    const component = COMPONENTS.get(run.componentType);
    if (!component) throw new Refusal(`accessors.${place} has an unknown componentType`);
    const [get, size, one] = component;
    const values = new Float32Array(run.count * width);
    if (run.bufferView === undefined) return values;
    const { buffer, byteOffset, length } = this.view(run.bufferView);
    const data = new DataView(buffer, byteOffset, length);
    const stride = this.document.item('bufferViews', run.bufferView).byteStride || size * width;
    if (run.byteOffset + stride * (run.count - 1) + size * width > length)
      throw new Refusal(`accessors.${place} runs past the end of its data`);
    return values.map((_, i) => {
      const value = data[get](run.byteOffset + stride * Math.floor(i / width) + size * (i % width), true);
      return run.normalized && one > 1 ? Math.max(value / one, -1) : value;
    });
  }

  private view(place: number): Uint8Array {
    return once(this.views, place, () => {
      const view = this.document.item('bufferViews', place);
      const packed = view.extensions?.KHR_meshopt_compression ?? view.extensions?.EXT_meshopt_compression;
      const { buffer, byteOffset, byteLength } = packed ?? view;
      const stored = this.buffer(buffer).subarray(byteOffset, byteOffset + byteLength);
      if (stored.length < byteLength) throw new Refusal(`buffers.${buffer} is cut short`);
      if (!packed) return stored;
      this.spend((packed.count * packed.byteStride) / 4);
      const bytes = new Uint8Array(packed.count * packed.byteStride);
      try {
        MeshoptDecoder.decodeGltfBuffer(
          bytes,
          packed.count,
          packed.byteStride,
          stored,
          packed.mode,
          packed.filter,
        );
      } catch {
        throw new Refusal(`the data of buffers.${buffer} is damaged`);
      }
      return bytes;
    });
  }

  private buffer(place: number): Uint8Array {
    return once(this.buffers, place, () => {
      const { uri } = this.document.item('buffers', place);
      if (uri === undefined) return this.document.binary ?? new Uint8Array();
      if (/^data:/i.test(uri)) return fromBase64(uri, place);
      const path = companionPath(uri);
      if (!path)
        throw new Refusal(`it needs ${uri.slice(0, 80)}, but only .bin files in its own folder are read`);
      return this.file.companion(path);
    });
  }
}
