import type { Edit } from '../file/edit-model';
import { ASPECT, yfovOf } from '../optics';
import type { ProgramKeys } from './program-keys';

const FLOAT = 5126;
const [CAMERA, LENS] = [0, 1];
const YFOV = {
  path: 'pointer',
  extensions: { KHR_animation_pointer: { pointer: '/cameras/0/perspective/yfov' } },
};

/** A glTF without its `buffers`, and the bytes of the one buffer that it needs. */
export function programDocument(
  name: string,
  { times, translations, rotations, lenses }: ProgramKeys,
  edit: Edit,
): { json: object; binary: Uint8Array } {
  const [lens = 0] = lenses;
  const zooms = lenses.some((one) => one !== lens);
  const scales = Float32Array.from({ length: lenses.length * 3 }, (_, i) => lenses[Math.floor(i / 3)] ?? 0);
  const outputs = [
    { values: translations, type: 'VEC3', target: { node: CAMERA, path: 'translation' } },
    { values: rotations, type: 'VEC4', target: { node: CAMERA, path: 'rotation' } },
    // For programs that animate nodes alone. No importer converts a scale to its own units or axes.
    { values: scales, type: 'VEC3', target: { node: LENS, path: 'scale' } },
    ...(zooms ? [{ values: lenses.map(yfovOf), type: 'SCALAR', target: YFOV }] : []),
  ];
  const lists = [times, ...outputs.map(({ values }) => values)];
  const numbers = new Float32Array(lists.reduce((sum, { length }) => sum + length, 0));
  let filled = 0;
  const bufferViews = lists.map((list) => {
    numbers.set(list, filled);
    filled += list.length;
    return { buffer: 0, byteOffset: (filled - list.length) * 4, byteLength: list.byteLength };
  });
  const common = { componentType: FLOAT, count: times.length };
  const json = {
    asset: { version: '2.0', generator: 'Sequoia Director' },
    ...(zooms && { extensionsUsed: ['KHR_animation_pointer'] }),
    scene: 0,
    scenes: [{ name, nodes: [CAMERA, LENS] }],
    nodes: [
      {
        name: 'Program',
        camera: 0,
        translation: [...translations.subarray(0, 3)],
        rotation: [...rotations.subarray(0, 4)],
      },
      { name: 'Lens', scale: [lens, lens, lens] },
    ],
    cameras: [
      {
        name: 'Program',
        type: 'perspective',
        perspective: { aspectRatio: ASPECT, yfov: yfovOf(lens), znear: 0.1, zfar: 200 },
      },
    ],
    animations: [
      {
        name,
        channels: outputs.map(({ target }, sampler) => ({ sampler, target })),
        // Stepped, so that no time between two frames shows the camera on its way from one shot to the next.
        samplers: outputs.map((_, i) => ({ input: 0, output: i + 1, interpolation: 'STEP' })),
        extras: { sequoia: edit },
      },
    ],
    accessors: [
      { bufferView: 0, ...common, type: 'SCALAR', min: [0], max: [times.at(-1)] },
      ...outputs.map(({ type }, i) => ({ bufferView: i + 1, ...common, type })),
    ],
    bufferViews,
  };
  return { json, binary: new Uint8Array(numbers.buffer) };
}
