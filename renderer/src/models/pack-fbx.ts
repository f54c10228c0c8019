import { fbxCompanions } from '@sequoia/sdk';
import {
  type BufferAttribute,
  type BufferGeometry,
  Loader,
  LoadingManager,
  Mesh,
  type Object3DJSON,
  Texture,
} from 'three';
import { FBXLoader } from 'three/addons/loaders/FBXLoader.js';

export type PackedAttribute = Pick<BufferAttribute, 'array' | 'itemSize' | 'name'>;

export interface PackedGeometry extends Pick<BufferGeometry, 'groups' | 'morphTargetsRelative'> {
  attributes: Record<string, PackedAttribute>;
  morphs: Record<string, PackedAttribute[]>;
}

/** A parsed FBX as data that a worker can send. */
export interface PackedFbx {
  /** In three's own form, less its geometries, whose arrays that would copy number by number. */
  scene: Object3DJSON & {
    materials?: object[];
    textures?: object[];
    skeletons?: object[];
    images?: { uuid: string }[];
  };
  geometries: Record<string, PackedGeometry>;
  /** By the `uuid` that textures have as their `image`: the picture itself, or the address that the file gives. */
  pictures: Record<string, Blob | string>;
  /** Where pictures may be. The loader drops the folders from a path that Windows wrote. */
  companions: string[];
}

/** Notes each picture that is asked for, and loads none. */
class PictureList extends Loader<Texture> {
  readonly addresses = new Map<string, string>();

  override load(address: string): Texture {
    const texture = new Texture();
    this.addresses.set(texture.source.uuid, address);
    return texture;
  }
}

const packAttribute = ({ array, itemSize, name }: PackedAttribute): PackedAttribute => ({
  array,
  itemSize,
  name,
});

const mapValues = <From, To>(record: Record<string, From>, change: (value: From) => To): Record<string, To> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

function packGeometry({
  attributes,
  morphAttributes,
  groups,
  morphTargetsRelative,
}: BufferGeometry): PackedGeometry {
  return {
    attributes: mapValues(attributes, packAttribute),
    morphs: mapValues<PackedAttribute[], PackedAttribute[]>(morphAttributes, (list) =>
      list.map(packAttribute),
    ),
    groups,
    morphTargetsRelative,
  };
}

export function packFbx(bytes: ArrayBuffer): PackedFbx {
  const list = new PictureList();
  const embedded = new Map<string, Blob>();
  // The loader asks the window's size for any camera.
  if (!('window' in globalThis)) Object.assign(globalThis, { window: { innerWidth: 16, innerHeight: 9 } });
  const { createObjectURL } = URL;
  // The loader gives an embedded picture only as an address, which the page's policy doesn't let it fetch.
  URL.createObjectURL = (blob) => {
    const address = `blob:${embedded.size}`;
    embedded.set(address, blob as Blob);
    return address;
  };
  try {
    const root = new FBXLoader(new LoadingManager().addHandler(/^/, list)).parse(bytes, '');
    const geometries: PackedFbx['geometries'] = {};
    root.traverse((node) => {
      Object.assign(node, { userData: {}, animations: [] }).updateMatrix();
      if (!(node instanceof Mesh)) return;
      const { geometry } = node;
      geometries[geometry.uuid] = packGeometry(geometry);
      geometry.toJSON = () => ({ uuid: geometry.uuid });
    });
    const pictures = mapValues(
      Object.fromEntries(list.addresses),
      (address) => embedded.get(address) ?? address,
    );
    return { scene: root.toJSON(), geometries, pictures, companions: fbxCompanions(new Uint8Array(bytes)) };
  } finally {
    URL.createObjectURL = createObjectURL;
  }
}
