import { Box3 } from 'three';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { humanoidGlb } from '../../../plugins/performers/src/files/humanoid.fixture';
import { withMeshopt } from '../../../tests/support/compress-glb';
import { decoderFile } from '../../../tests/support/decoder-file';
import { packFbx } from './pack-fbx';
import { unpackFbx } from './unpack-fbx';

const fetched = vi.fn();
vi.stubGlobal('fetch', fetched);
afterEach(() => expect(fetched).not.toHaveBeenCalled());

vi.stubGlobal('createImageBitmap', async (blob: Blob) => {
  const text = await blob.text();
  if (text === 'bad') throw new Error('undecodable');
  return { text };
});

const meshIn = ({ root }) => root.getObjectByProperty('isMesh', true);

describe('glTF', () => {
  const painted = humanoidGlb({
    edit(json) {
      json.images = [{ uri: 'skin.png' }, { uri: 'bumps.png' }];
      json.textures = [{ source: 0 }, { source: 1 }];
      json.materials = [
        { pbrMetallicRoughness: { baseColorTexture: { index: 0 } }, normalTexture: { index: 1 } },
      ];
      json.meshes[0].primitives[0].material = 0;
    },
  });

  it('is refused without the picture of its colours, which is named', async () => {
    const load = (companions) => decoderFile('a.glb', painted, { 'bumps.png': 'b', ...companions }).scene();
    await expect(load({})).rejects.toThrow('skin.png is missing');
    await expect(load({ 'skin.png': 'bad' })).rejects.toThrow('its picture skin.png is damaged');
  });

  it('is shown without any other picture, with a warning', async () => {
    const file = decoderFile('a.glb', painted, { 'skin.png': 's', 'bumps.png': 'bad' });
    const { map, normalMap } = meshIn(await file.scene()).material;
    expect([map.image.text, normalMap, file.warnings]).toEqual([
      's',
      null,
      ['its picture bumps.png is damaged'],
    ]);
  });

  it('may be compressed with meshopt', async () => {
    const { root } = await decoderFile('a.glb', await withMeshopt(humanoidGlb())).scene();
    expect(new Box3().setFromObject(root, true).max.y).toBeCloseTo(1.7, 5);
    const spoilt = await withMeshopt(humanoidGlb(), (data) => data.fill(7));
    await expect(decoderFile('a.glb', spoilt).scene()).rejects.toThrow('its compressed meshes are damaged');
  });
});

describe('FBX', () => {
  /** A triangle whose colour is a picture. */
  const text = (path: string, content = '') => `; FBX 7.4.0 project file
FBXHeaderExtension:  {
\tFBXVersion: 7400
}
Objects:  {
\tGeometry: 1, "Geometry::", "Mesh" {
\t\tVertices: *9 {
\t\t\ta: 0,0,0,1,0,0,0,2,0
\t\t}
\t\tPolygonVertexIndex: *3 {
\t\t\ta: 0,1,-3
\t\t}
\t}
\tModel: 2, "Model::Sail", "Mesh" {
\t}
\tMaterial: 3, "Material::Cloth", "" {
\t\tShadingModel: "phong"
\t}
\tTexture: 4, "Texture::Print", "" {
\t\tFileName: "${path}"
\t}
\tVideo: 5, "Video::Print", "Clip" {
\t\tRelativeFilename: "${path}"
${content && `\t\tContent: ,\n "${btoa(content)}"\n`}\t}
}
Connections:  {
\tC: "OO",2,0
\tC: "OO",1,2
\tC: "OO",3,2
\tC: "OP",4,3, "DiffuseColor"
\tC: "OO",5,4
}
`;
  const pictureOf = async (contents: string, companions = {}) => {
    const file = decoderFile('a.fbx', contents, companions);
    return meshIn(await unpackFbx(structuredClone(packFbx(await file.bytes())), file)).material.map.image
      .text;
  };

  it('has its picture within it, in the folder that it names, or beside it', async () => {
    expect(await pictureOf(text('print.png', 'within'))).toBe('within');
    expect(await pictureOf(text('a.fbm\\100%.png'), { 'a.fbm/100%.png': 'below' })).toBe('below');
    for (const path of ['a.fbm\\print.png', 'C:\\Users\\me\\print.png', 'https://models.invalid/print.png'])
      expect(await pictureOf(text(path), { 'print.png': 'beside' })).toBe('beside');
  });

  it('names a picture that is missing, or of a kind that no browser reads', async () => {
    await expect(pictureOf(text('print.png'))).rejects.toThrow('print.png is missing');
    await expect(pictureOf(text('print.tga'))).rejects.toThrow('print.tga is no PNG');
    await expect(pictureOf(text('print.tga', 'within'))).rejects.toThrow('Print is no PNG');
  });
});
