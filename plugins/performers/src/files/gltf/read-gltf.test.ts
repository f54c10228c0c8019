import { MeshoptEncoder } from 'meshoptimizer';
import { describe, expect, it } from 'vitest';
import { type GlbOptions, humanoidGlb, packGlb } from '../humanoid.fixture';
import { readModel } from '../read-model';
import { read, rounded } from '../reading.fixture';

const bytesOf = ({ buffer }: ArrayBufferView): Buffer => Buffer.from(buffer);
const TIMES = Float32Array.of(0, 2);

/** One node with two blend shapes, and one channel whose output is accessor 1. `data` are the buffer views after the times. */
function animated(
  target: object,
  output: object,
  data: ArrayBufferView[],
  more: object = {},
  interpolation = 'LINEAR',
) {
  const parts = [TIMES, ...data].map(bytesOf);
  return {
    asset: { version: '2.0' },
    nodes: [{ mesh: 0 }],
    meshes: [
      { primitives: [{ attributes: {}, targets: [{}, {}] }], extras: { targetNames: ['smile', 'frown'] } },
    ],
    buffers: parts.map((part) => ({
      byteLength: part.length,
      uri: `data:application/octet-stream;base64,${part.toString('base64')}`,
    })),
    bufferViews: parts.map(({ length }, buffer) => ({ buffer, byteLength: length })),
    accessors: [
      { bufferView: 0, componentType: 5126, count: 2, type: 'SCALAR' },
      { componentType: 5126, count: 2, ...output },
    ],
    animations: [{ samplers: [{ input: 0, output: 1, interpolation }], channels: [{ sampler: 0, target }] }],
    ...more,
  };
}

const clipOf = async (json: object) => (await read('Move.gltf', JSON.stringify(json))).clips[0];
const pointer = (to: string): object => ({
  path: 'pointer',
  extensions: { KHR_animation_pointer: { pointer: to } },
});
const MOVES = { node: 0, path: 'translation' };
const PLACES = Float32Array.of(1, 2, 3, 4, 5, 6);

describe('keys', () => {
  it('may be normalised integers', async () => {
    const output = { bufferView: 1, componentType: 5122, normalized: true, type: 'VEC4' };
    const clip = await clipOf(
      animated({ node: 0, path: 'rotation' }, output, [Int16Array.of(0, 0, 0, 32767, -32768, 0, 0, 0)]),
    );
    expect(clip).toMatchObject({ name: 'Move', seconds: 2 });
    expect([...clip.channels[0].values]).toEqual([0, 0, 0, 1, -1, 0, 0, 0]);
  });

  it('may be sparse', async () => {
    const sparse = {
      count: 1,
      indices: { bufferView: 1, componentType: 5121 },
      values: { bufferView: 2, byteOffset: 12 },
    };
    const clip = await clipOf(animated(MOVES, { type: 'VEC3', sparse }, [Uint8Array.of(1), PLACES]));
    expect([...clip.channels[0].values]).toEqual([0, 0, 0, 4, 5, 6]);
  });

  it('may be compressed with meshopt', async () => {
    await MeshoptEncoder.ready;
    const packed = MeshoptEncoder.encodeGltfBuffer(bytesOf(PLACES), 2, 12, 'ATTRIBUTES').slice();
    const json = animated(MOVES, { bufferView: 1, type: 'VEC3' }, [packed], {
      extensionsRequired: ['EXT_meshopt_compression'],
    });
    const EXT_meshopt_compression = { ...json.bufferViews[1], count: 2, byteStride: 12, mode: 'ATTRIBUTES' };
    Object.assign(json.bufferViews[1], {
      buffer: 2,
      byteLength: 24,
      extensions: { EXT_meshopt_compression },
    });
    const clip = await clipOf({ ...json, buffers: [...json.buffers, { byteLength: 24 }] });
    expect(clip.channels[0].values).toEqual(PLACES);
  });

  it('may be reached by a pointer, and count for the length even if they move no node', async () => {
    const to = (path: string) => clipOf(animated(pointer(path), { bufferView: 1, type: 'VEC3' }, [PLACES]));
    expect((await to('/nodes/0/scale')).channels).toMatchObject([
      { node: 0, property: 'scale', values: PLACES },
    ]);
    expect(await to('/materials/0/emissiveFactor')).toMatchObject({ seconds: 2, channels: [] });
  });

  it.each([
    ['LINEAR', [0, 1, 1, 0], [0, 2], [0, 1]],
    ['STEP', [0, 1, 1, 0], [0, 1.999, 2], [0, 0, 1]],
    ['CUBICSPLINE', [0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0], [0, 0.5, 1, 1.5, 2], [0, 0.438, 0.75, 0.938, 1]],
  ])('of blend shapes become the face: %s', async (interpolation, keys, times, weights) => {
    const output = { bufferView: 1, type: 'SCALAR', count: keys.length };
    const { face } = await clipOf(
      animated({ node: 0, path: 'weights' }, output, [Float32Array.from(keys)], {}, interpolation),
    );
    expect(face.map(({ name }) => name)).toEqual(['smile', 'frown']);
    expect([rounded(face[0].times), rounded(face[0].values)]).toEqual([times, weights]);
  });

  it('of a VRMA’s gaze become the looking expressions', async () => {
    const left = Float32Array.of(0, 0, 0, 1, 0, Math.sin(Math.PI / 8), 0, Math.cos(Math.PI / 8));
    const extensions = { VRMC_vrm_animation: { specVersion: '1.0', lookAt: { node: 0 } } };
    const { face } = await clipOf(
      animated({ node: 0, path: 'rotation' }, { bufferView: 1, type: 'VEC4' }, [left], { extensions }),
    );
    expect(
      face.filter(({ values }) => values[1] > 0).map(({ name, values }) => [name, ...rounded(values)]),
    ).toEqual([['lookLeft', 0, 0.5]]);
  });
});

it('takes nodes from matrices, names them all apart, and measures a Draco mesh without decoding it', async () => {
  const json = {
    asset: { version: '2.0' },
    extensionsRequired: ['KHR_draco_mesh_compression'],
    nodes: [
      { name: 'a', mesh: 0, matrix: [2, 0, 0, 0, 0, 0, 2, 0, 0, -2, 0, 0, 1, 2, 3, 1] },
      { name: 'a' },
      { name: 'a (2)' },
      {},
    ],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ componentType: 5126, count: 3, type: 'VEC3', min: [0, 0, 0], max: [1, 1, 1] }],
  };
  const { nodes, bounds } = await read('a.glb', packGlb(json, new Uint8Array()));
  expect(nodes.map(({ name }) => name)).toEqual(['a', 'a (3)', 'a (2)', 'Node 3']);
  expect([bounds?.min ?? [], bounds?.max ?? []].map(rounded)).toEqual([
    [1, 0, 3],
    [3, 2, 5],
  ]);
});

it('asks only for buffers beside or below the file', async () => {
  const asked: string[] = [];
  const withBuffer = (uri: string) =>
    readModel('a.gltf', (companion) => {
      if (companion) asked.push(companion);
      return Buffer.from(
        companion ? 'abc' : JSON.stringify({ asset: { version: '2.0' }, buffers: [{ uri, byteLength: 4 }] }),
      );
    });
  await expect(withBuffer('./my%20data.bin')).rejects.toThrow(
    'my%20data.bin is cut short: it has 3 of 4 bytes',
  );
  for (const uri of ['https://models.invalid/a.bin', '../a.bin', '/a.bin'])
    await expect(withBuffer(uri)).rejects.toThrow('only buffers and pictures in its own folder are read');
  expect(asked).toEqual(['my data.bin']);
});

describe('a bad file', () => {
  const clips = [{ name: 'Wave', seconds: 0.1, at: () => ({}) }];
  const whole = humanoidGlb({ clips });

  it.each<[Uint8Array | string, string]>([
    [whole.subarray(0, 10), 'the file is cut short'],
    [whole.subarray(0, -1), `it has ${whole.length - 1} of its ${whole.length} bytes`],
    [whole.with(4, 1), 'it is glTF 1, and only glTF 2 can be read'],
    [whole.with(0, 80), 'it is not a glTF, GLB or VRM file'],
    ['{"asset":{"version":"2.0"},"nod', 'its JSON is damaged or cut short'],
    ['version https://git-lfs.github.com/spec/v1\noid sha256:', 'only a Git LFS pointer'],
    [
      humanoidGlb({ clips: [{ seconds: 0.1, at: () => ({ move: [Number.NaN, 0, 0] }) }] }),
      'holds values that are not numbers',
    ],
  ])('is refused with its cause: %#', async (bytes, cause) => {
    await expect(read('a.vrm', bytes)).rejects.toThrow(cause);
  });

  it.each<[string, GlbOptions['edit']]>([
    ['it is glTF 3.0', (json) => Object.assign(json.asset, { version: '3.0' })],
    ['it is VRM 2.0', (json) => Object.assign(json, { extensions: { VRMC_vrm: { specVersion: '2.0' } } })],
    [
      'needs the glTF extension ACME_hair',
      (json) => Object.assign(json, { extensionsRequired: ['ACME_hair'] }),
    ],
    ['their own ancestors', (json) => json.nodes[5].children.push(0)],
    ['"Head" has two parents', (json) => json.nodes[0].children.push(5)],
    ['refers to node 99', (json) => json.skins[0].joints.push(99)],
    ['nodes.1.translation.0 is wrong', (json) => json.nodes[1].translation.fill(null)],
    ['"Spine" is not a number', (json) => json.nodes[1].translation.fill(1e300)],
    ['more than 20000 nodes', (json) => Object.assign(json, { nodes: Array(20_001).fill({}) })],
    ['more keys than can be held', (json) => Object.assign(json.accessors[3], { count: 4e9 })],
    ['runs past the end of its data', (json) => Object.assign(json.accessors[3], { count: 5 })],
    ['"Wave" has 16 values for 3 keys', (json) => Object.assign(json.accessors[3], { count: 3 })],
  ])('is refused because %s', async (cause, edit) => {
    await expect(read('a.glb', humanoidGlb({ clips, edit }))).rejects.toThrow(cause);
  });
});
