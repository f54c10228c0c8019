import { companionPath } from '@sequoia/sdk';
import { gltfIndex } from '@sequoia/sdk/internal';
import type { GltfPlugin, ModelScene } from '@sequoia/sdk/view';
import { Group, LoadingManager, type Object3D, Texture } from 'three';
import { GLTFLoader, type GLTFLoaderPlugin, type GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { addDecompressors } from './decompressors';
import { decodePicture, judgeLosses } from './pictures';
import { inlineBytes, type Source } from './source';

interface Json {
  buffers?: { uri?: string }[];
  images?: { uri?: string; name?: string; bufferView: number }[];
  textures?: { source?: number; extensions?: Record<string, { source?: number }> }[];
  materials?: { pbrMetallicRoughness?: { baseColorTexture?: { index: number } } }[];
}

async function bytesAt(uri: string, source: Source): Promise<ArrayBuffer> {
  const inline = inlineBytes(uri);
  if (inline) return inline;
  const path = companionPath(uri);
  if (path !== undefined) return source.bytes(path);
  throw new Error(
    `it asks for ${uri.slice(0, 80)}, but only buffers and pictures in its own folder are read`,
  );
}

function givesColor({ materials = [], textures = [] }: Json, image: number): boolean {
  return materials.some(({ pbrMetallicRoughness }) => {
    const texture = textures[pbrMetallicRoughness?.baseColorTexture?.index ?? -1];
    return [texture, ...Object.values(texture?.extensions ?? {})].some((one) => one?.source === image);
  });
}

/** Has a parser read everything from the file and its companions, and judge the pictures that it can't. */
function fed(parser: GLTFParser, source: Source): GLTFLoaderPlugin {
  const json: Json = parser.json;
  const embedded = parser.loadBuffer.bind(parser);
  parser.loadBuffer = (i) => {
    const uri = json.buffers?.[i]?.uri;
    return uri === undefined ? embedded(i) : bytesAt(uri, source);
  };
  const picture = async (i: number): Promise<Texture> => {
    const { uri, name, bufferView = -1 } = json.images?.[i] ?? {};
    const bytes: ArrayBuffer = await (uri === undefined
      ? parser.getDependency('bufferView', bufferView)
      : bytesAt(uri, source));
    return new Texture(
      await decodePicture(new Blob([bytes]), companionPath(uri ?? '') ?? (name || `${i + 1}`)),
    );
  };
  const textures = new Map<number, Promise<Texture>>();
  const lost = new Map<number, unknown>();
  parser.loadImageSource = async (i) => {
    const texture = textures.get(i) ?? picture(i);
    textures.set(i, texture);
    try {
      return (await texture).clone();
    } catch (error) {
      // The loader would go on without it, and say nothing.
      lost.set(i, error);
      throw error;
    }
  };
  return {
    name: 'sequoia_files',
    afterRoot: async () =>
      judgeLosses(
        [...lost].map(([image, cause]) => ({ cause, colors: givesColor(json, image) })),
        source,
      ),
  };
}

export async function loadGltf(source: Source, plugins: readonly GltfPlugin[]): Promise<ModelScene> {
  const bytes = await source.bytes();
  const { extensionsRequired, extensionsUsed } = gltfIndex(new Uint8Array(bytes));
  if (extensionsRequired.includes('KHR_texture_basisu'))
    throw new Error('its pictures are compressed as KTX2; export it with PNG, JPEG or WebP');

  const offline = new LoadingManager().setURLModifier(() => {
    throw new Error('it asks for a download');
  });
  const loader = new GLTFLoader(offline).register((parser) => fed(parser, source));
  for (const plugin of plugins) loader.register(plugin as (parser: GLTFParser) => GLTFLoaderPlugin);
  const release = await addDecompressors(loader, extensionsUsed);
  const { scene, parser, userData } = await loader
    .parseAsync(bytes, '')
    .catch((error: unknown) => {
      // Draco's worker rejects with its message to the page, and meshopt with a code.
      const undecodable = !(error instanceof Error) || error.message.startsWith('Malformed buffer data');
      throw undecodable ? new Error('its compressed meshes are damaged', { cause: error }) : error;
    })
    .finally(release);

  const root = scene ?? new Group();
  const shown = new Set<Object3D>();
  root.traverse((node) => shown.add(node));
  const nodes: Object3D[] = await parser.getDependencies('node');
  return { root, nodes: nodes.map((node) => (shown.has(node) ? node : undefined)), userData };
}
