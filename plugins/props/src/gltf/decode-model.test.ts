import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { decoderFile } from '../../../../tests/support/decoder-file';
import { decodeModel } from './decode-model';
import { CORNERS, triangle } from './triangle.fixture';

const fetched = vi.fn();
vi.stubGlobal('fetch', fetched);
afterEach(() => expect(fetched).not.toHaveBeenCalled());

const decode = (own, companions = {}) => decodeModel(decoderFile('prop.gltf', own, companions));

test("a node's transform is baked in, and a mirrored triangle keeps its face", async () => {
  const nodes = [{ mesh: 0, translation: [5, 0, 0], scale: [-3, 1, 1] }];
  const { parts, size } = await decode(triangle(undefined, { nodes }));
  expect(size).toBe(3);
  expect([...parts[0].geometry.attributes.position.array]).toEqual([5, 0, 0, 2, 0, 0, 5, 2, 0]);
  expect([...parts[0].geometry.index.array]).toEqual([2, 1, 0]);
});

test('a buffer is read from below the model', async () => {
  expect((await decode(triangle('./my%20parts/a.bin'), { 'my parts/a.bin': CORNERS })).size).toBe(2);
});

const textured = (uri) => ({
  images: [{ uri }],
  textures: [{ source: 0 }],
  materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
  meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
});

test.each([
  ['nothing', '', /not a glTF 2 model/],
  ['glTF 1', triangle(undefined, { asset: { version: '1.0' } }), /not a glTF 2 model/],
  ['half a .glb', 'glTF\x02\0\0\0\0\x10\0\0\x02\0\0\0JSON{}', /cut short/],
  ['a buffer at an address', triangle('https://models.invalid/a.bin'), /asks for https:.*own folder/],
  ['a picture at an address', triangle(undefined, textured('//models.invalid/a.png')), /own folder/],
  ['a buffer above it', triangle('%2e%2e/a.bin'), /own folder/],
  ['KTX2', triangle(undefined, { extensionsRequired: ['KHR_texture_basisu'] }), /KTX2; export it with PNG/],
  ['an index that leads nowhere', triangle(undefined, { nodes: [{ mesh: 7 }] }), /damaged/],
  [
    'a node within itself',
    triangle(undefined, { nodes: [{ mesh: 0, children: [1] }, { children: [0] }] }),
    /damaged/,
  ],
  ['no mesh', triangle(undefined, { nodes: [{}] }), /no surfaces/],
])('%s is refused, with the cause', (_, text, cause) => expect(decode(text)).rejects.toThrow(cause));

const samples = process.env.SEQUOIA_SAMPLES;
test.skipIf(!samples)("Khronos's rigged figure stands upright in its rest pose", async () => {
  const { parts, size } = await decode(readFileSync(join(samples, 'gltf/RiggedFigure.glb')));
  expect(size).toBeCloseTo(1.45, 1);
  expect(parts[0].geometry.boundingBox.max.y).toBeCloseTo(size, 2);
});
