import type { ModelScene } from '@sequoia/sdk/view';
import {
  BufferAttribute,
  BufferGeometry,
  type Color,
  Group,
  type Material,
  type Object3D,
  ObjectLoader,
  Texture,
  TextureSource,
} from 'three';
import type { PackedAttribute, PackedFbx, PackedGeometry } from './pack-fbx';
import { decodePicture, judgeLosses, type LostPicture } from './pictures';
import { inlineBytes, type Source } from './source';

const unpackAttribute = ({ array, itemSize, name }: PackedAttribute): BufferAttribute =>
  Object.assign(new BufferAttribute(array, itemSize), { name });

function unpackGeometry({ attributes, morphs, ...rest }: PackedGeometry): BufferGeometry {
  const geometry = Object.assign(new BufferGeometry(), rest);
  for (const [name, packed] of Object.entries(attributes))
    geometry.setAttribute(name, unpackAttribute(packed));
  for (const [name, list] of Object.entries(morphs))
    Object.assign(geometry.morphAttributes, { [name]: list.map(unpackAttribute) });
  return geometry;
}

type Folder = Source & Pick<PackedFbx, 'companions'>;

const bareName = (path: string): string => path.replace(/.*\//, '');

/** Kinds that an FBX may hold, and a browser can't decode. */
const FOREIGN = /^(?:data:)?image\/(?:tga|tiff)/;

async function bitmapOf(picture: Blob | string, name: string, source: Folder): Promise<ImageBitmap> {
  const foreign = (called: string): Error => new Error(`its picture ${called} is no PNG, JPEG or WebP`);
  if (FOREIGN.test(picture instanceof Blob ? picture.type : picture)) throw foreign(name);
  if (picture instanceof Blob) return decodePicture(picture, name, true);
  const inline = inlineBytes(picture);
  if (inline) return decodePicture(new Blob([inline]), name, true);

  // The file says where the picture was on the exporter's machine, and it may have been put beside the model since.
  const bare = bareName(picture);
  let failure: unknown = foreign(bare.slice(0, 80));
  for (const path of source.companions.filter((one) => bareName(one) === bare)) {
    const bytes = await source.bytes(path).catch((error: unknown) => {
      failure = error;
    });
    if (bytes) return decodePicture(new Blob([bytes]), path, true);
  }
  throw failure;
}

/** In FBX a picture takes the place of the colour, and one that is also the transparency gives its alpha, not its green. */
function mend(material: Material & { map?: Texture | null; alphaMap?: Texture | null; color?: Color }): void {
  if (!material.map) return;
  material.color?.set(0xffffff);
  if (material.alphaMap?.source === material.map.source) material.alphaMap = null;
}

/** Gives the materials' textures their pictures, and takes away those that have none. */
async function paint(
  materials: Material[],
  pictures: Map<TextureSource<unknown>, Blob | string>,
  source: Folder,
): Promise<void> {
  const decoded = new Map<Blob | string, Promise<TextureSource<ImageBitmap>>>();
  const losses: LostPicture[] = [];
  const fill = async (material: Material, slot: string, texture: Texture): Promise<void> => {
    try {
      const picture = pictures.get(texture.source);
      if (picture === undefined)
        throw new Error(`its picture ${texture.name} is missing, or of a kind that can't be read`);
      const shared =
        decoded.get(picture) ??
        bitmapOf(picture, texture.name, source).then((bitmap) => new TextureSource(bitmap));
      decoded.set(picture, shared);
      Object.assign(texture, { source: await shared, needsUpdate: true });
    } catch (cause) {
      Object.assign(material, { [slot]: null });
      losses.push({ cause, colors: slot === 'map' });
    }
  };
  await Promise.all(
    materials.flatMap((material) =>
      Object.entries(material).flatMap(([slot, value]) =>
        value instanceof Texture ? fill(material, slot, value) : [],
      ),
    ),
  );
  judgeLosses(losses, source);
  materials.forEach(mend);
}

export async function unpackFbx(
  { scene, geometries, pictures, companions }: PackedFbx,
  source: Source,
): Promise<ModelScene> {
  const loader = new ObjectLoader();
  const blanks = Object.fromEntries(
    (scene.images ?? []).map(({ uuid }) => [uuid, new TextureSource<unknown>({})]),
  );
  const textures = loader.parseTextures(scene.textures, blanks);
  const materials = loader.parseMaterials(scene.materials, textures);
  const shapes = Object.entries(geometries).map(([uuid, packed]) => [uuid, unpackGeometry(packed)]);
  const top = loader.parseObject(scene.object, Object.fromEntries(shapes), materials, textures, {});
  loader.bindSkeletons(top, loader.parseSkeletons(scene.skeletons, top));

  const wanted = new Map<TextureSource<unknown>, Blob | string>();
  for (const [uuid, picture] of Object.entries(pictures)) if (blanks[uuid]) wanted.set(blanks[uuid], picture);
  await paint(Object.values(materials), wanted, { ...source, companions });

  const nodes: Object3D[] = [];
  top.traverse((node) => nodes.push(node));
  const root = new Group().add(top);
  root.updateMatrixWorld();
  return { root, nodes, userData: {} };
}
