/** A frame as bytes. docs/files.md has the format, which every later release must read. */
import type { PackedSample } from '@sequoia/sdk';
import { BONE, HUMAN_BONES } from '../humanoid/bones';
import type { CaptureFrame, CaptureValue } from './frame';

const VERSION = 1;
/** A rotation's parts and a face's weights are stored as whole numbers of these. */
const TURN = 32_767;
const WEIGHT = 65_535;
/** In bytes, in the order that they are stored in. */
const SIZES = { hipHeight: 4, root: 20, hips: 12, camera: 24 } as const;
const BONE_SIZE = 8;
const WEIGHT_SIZE = 2;

type Part = keyof typeof SIZES;
const PARTS = Object.keys(SIZES) as Part[];

/** Where each thing is in a frame's bytes; −1 for what it lacks. */
export interface Offsets extends Record<Part, number> {
  /** In the order of `HUMAN_BONES`. */
  bones: number[];
  face: Map<string, number>;
  size: number;
}

function parseLayout(layout: string): Offsets | undefined {
  const [version, parts, bones, face]: unknown[] = JSON.parse(layout);
  if (version !== VERSION || !Array.isArray(parts) || !Array.isArray(bones) || !Array.isArray(face))
    return undefined;
  let size = 0;
  const take = (bytes: number): number => {
    size += bytes;
    return size - bytes;
  };
  const places = Object.fromEntries(
    PARTS.map((part) => [part, parts.includes(part) ? take(SIZES[part]) : -1]),
  );
  return {
    ...(places as Record<Part, number>),
    bones: HUMAN_BONES.map((_, bone) => (bones.includes(bone) ? take(BONE_SIZE) : -1)),
    face: new Map(face.map((name) => [String(name), take(WEIGHT_SIZE)])),
    size,
  };
}

const MOST_LAYOUTS = 256;
const known = new Map<string, Offsets | undefined>();

/** Undefined for a sample that isn't a frame of this version. */
export function offsetsOf({ layout, bytes }: PackedSample): Offsets | undefined {
  if (!known.has(layout)) {
    if (known.size >= MOST_LAYOUTS) known.clear();
    try {
      known.set(layout, parseLayout(layout));
    } catch {
      known.set(layout, undefined);
    }
  }
  const offsets = known.get(layout);
  return offsets?.size === bytes.length ? offsets : undefined;
}

function packFrame(frame: CaptureFrame): PackedSample {
  const { hipHeight, root, hips, camera, bones = {}, face = {} } = frame;
  const parts = PARTS.filter((part) => frame[part] !== undefined);
  const sent = HUMAN_BONES.filter((bone) => bones[bone]);
  const names = Object.keys(face);
  const size = parts.reduce((sum, part) => sum + SIZES[part], 0);
  const view = new DataView(new ArrayBuffer(size + sent.length * BONE_SIZE + names.length * WEIGHT_SIZE));
  let at = 0;
  const numbers = (values: readonly number[] = []): void => {
    for (const value of values) {
      view.setFloat32(at, value, true);
      at += 4;
    }
  };
  const rotation = (values: readonly number[] = []): void => {
    const scale = TURN / Math.hypot(...values);
    for (const value of values) {
      view.setInt16(at, Math.round(value * scale), true);
      at += 2;
    }
  };
  if (hipHeight !== undefined) numbers([hipHeight]);
  numbers(root?.position);
  rotation(root?.rotation);
  numbers(hips);
  numbers(camera?.position);
  rotation(camera?.rotation);
  if (camera) numbers([camera.fov]);
  for (const bone of sent) rotation(bones[bone]);
  for (const [i, weight] of Object.values(face).entries())
    view.setUint16(at + i * WEIGHT_SIZE, Math.round(weight * WEIGHT), true);
  const layout = JSON.stringify([VERSION, parts, sent.map((bone) => BONE[bone]), names]);
  return { layout, bytes: new Uint8Array(view.buffer) };
}

export const packCapture = (value: CaptureValue): PackedSample | 'dropout' | 'release' =>
  typeof value === 'string' ? value : packFrame(value);

// By hand, as a DataView for each sample would be an allocation at each of a camera's questions.
const word = new DataView(new ArrayBuffer(4));

const wholeAt = (bytes: Uint8Array, at: number): number =>
  (bytes[at] as number) | ((bytes[at + 1] as number) << 8);

export function numberAt(bytes: Uint8Array, at: number): number {
  word.setInt32(0, wholeAt(bytes, at) | (wholeAt(bytes, at + 2) << 16));
  return word.getFloat32(0);
}

/** One of a rotation's four parts. */
export const turnAt = (bytes: Uint8Array, at: number): number => ((wholeAt(bytes, at) << 16) >> 16) / TURN;

export const weightAt = (bytes: Uint8Array, at: number): number => wholeAt(bytes, at) / WEIGHT;
