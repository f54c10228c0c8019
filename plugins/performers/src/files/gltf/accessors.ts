import { MAX_NUMBERS } from '../limits';
import { entry, type GltfDocument } from './document';

interface Component {
  size: number;
  /** What stands for 1 when it is normalised. */
  unit: number;
  get(view: DataView, at: number): number;
}

const COMPONENTS: Readonly<Record<number, Component>> = {
  5120: { size: 1, unit: 127, get: (view, at) => view.getInt8(at) },
  5121: { size: 1, unit: 255, get: (view, at) => view.getUint8(at) },
  5122: { size: 2, unit: 32767, get: (view, at) => view.getInt16(at, true) },
  5123: { size: 2, unit: 65535, get: (view, at) => view.getUint16(at, true) },
  5125: { size: 4, unit: 1, get: (view, at) => view.getUint32(at, true) },
  5126: { size: 4, unit: 1, get: (view, at) => view.getFloat32(at, true) },
};

const WIDTHS = new Map(Object.entries({ SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 }));

export type MeshoptDecode = (
  target: Uint8Array,
  count: number,
  size: number,
  source: Uint8Array,
  mode: string,
  filter: string,
) => void;

/** The numbers of a glTF, each list decoded once. */
export class Accessors {
  private readonly lists = new Map<number, Float32Array>();
  private readonly views = new Map<number, Uint8Array>();
  private room = MAX_NUMBERS;

  constructor(
    private readonly document: GltfDocument,
    /** Undefined for one that only stands in for compressed data. */
    private readonly buffers: readonly (Uint8Array | undefined)[],
    private readonly decodeMeshopt: MeshoptDecode | undefined,
  ) {}

  /** Counts numbers that are about to be made against the limit. */
  spend(count: number): void {
    this.room -= count;
    if (this.room < 0) throw new Error('it has more keys than can be held');
  }

  read(index: number): Float32Array {
    const list = this.lists.get(index) ?? this.decode(index);
    this.lists.set(index, list);
    return list;
  }

  /** Points whose box is that of an accessor's own. Its stated corners spare decoding a mesh. */
  corners(index: number): ArrayLike<number> {
    const { min, max, normalized, componentType } = entry(this.document.accessors, index, 'accessor');
    if (min?.length !== 3 || max?.length !== 3) return this.read(index);
    return [...min, ...max].map((value) => value / ((normalized && COMPONENTS[componentType]?.unit) || 1));
  }

  private decode(index: number): Float32Array {
    const accessor = entry(this.document.accessors, index, 'accessor');
    const { count, sparse, componentType } = accessor;
    const width = WIDTHS.get(accessor.type);
    if (!width) throw new Error(`accessor ${index} is of an unknown type`);
    const unpack = (
      { bufferView, byteOffset }: { bufferView?: number; byteOffset: number },
      type: number,
      rows: number,
      columns: number,
    ): Float32Array => {
      const component = COMPONENTS[type];
      if (!component) throw new Error(`accessor ${index} is of an unknown type`);
      this.spend(rows * columns);
      const values = new Float32Array(rows * columns);
      if (bufferView === undefined || rows === 0) return values;
      const bytes = this.view(bufferView);
      const stride = this.document.bufferViews[bufferView]?.byteStride || component.size * columns;
      if (byteOffset + (rows - 1) * stride + columns * component.size > bytes.length)
        throw new Error(`accessor ${index} runs past the end of its data`);
      const view = new DataView(bytes.buffer, bytes.byteOffset + byteOffset, bytes.length - byteOffset);
      for (let i = 0; i < values.length; i++)
        values[i] = component.get(view, Math.floor(i / columns) * stride + (i % columns) * component.size);
      return values;
    };
    const values = unpack(accessor, componentType, count, width);
    if (sparse) {
      const changes = unpack(sparse.values, componentType, sparse.count, width);
      for (const [i, row] of unpack(
        sparse.indices,
        sparse.indices.componentType,
        sparse.count,
        1,
      ).entries()) {
        if (!(row >= 0 && row < count)) throw new Error(`accessor ${index} runs past the end of its data`);
        values.set(changes.subarray(i * width, (i + 1) * width), row * width);
      }
    }
    if (!values.every(Number.isFinite))
      throw new Error(`accessor ${index} holds values that are not numbers`);
    const unit = accessor.normalized ? (COMPONENTS[componentType]?.unit ?? 1) : 1;
    return unit === 1 ? values : values.map((value) => Math.max(-1, value / unit));
  }

  private view(index: number): Uint8Array {
    const known = this.views.get(index);
    if (known) return known;
    const view = entry(this.document.bufferViews, index, 'buffer view');
    const packed = view.extensions?.EXT_meshopt_compression ?? view.extensions?.KHR_meshopt_compression;
    const { buffer, byteOffset, byteLength } = packed ?? view;
    let bytes = entry(this.buffers, buffer, 'buffer').subarray(byteOffset, byteOffset + byteLength);
    if (bytes.length < byteLength) throw new Error(`buffer view ${index} runs past the end of its buffer`);
    if (packed) {
      const { count, byteStride, mode, filter } = packed;
      this.spend((count * byteStride) / 4);
      const source = bytes;
      bytes = new Uint8Array(count * byteStride);
      try {
        this.decodeMeshopt?.(bytes, count, byteStride, source, mode, filter);
      } catch {
        throw new Error(`the meshopt data of buffer view ${index} is damaged`);
      }
    }
    this.views.set(index, bytes);
    return bytes;
  }
}
