import type { Decoder } from '@sequoia/sdk/view';
import { Box3, LoadingManager, Texture, Vector3 } from 'three';
import { GLTFLoader, type GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import type { Part } from '../surface';
import { companionPath, indexOf } from './companions';
import { flatten } from './flatten';

export interface Model {
  parts: readonly Part[];
  /** Its longest side, in its own units. */
  size: number;
}

type File = Parameters<Decoder<Model>>[0];

/** Those that need a decoder in WebAssembly. */
const COMPRESSION = /draco|meshopt|basisu/;

async function bytesAt(uri: string, file: File): Promise<ArrayBuffer> {
  const header = /^data:[^,]*;base64,/i.exec(uri)?.[0];
  if (header) {
    const text = atob(uri.slice(header.length));
    return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i)).buffer;
  }
  const path = companionPath(uri);
  if (path !== undefined) return file.bytes(path);
  throw new Error(
    `it asks for ${uri.slice(0, 80)}, but only buffers and pictures in its own folder are read`,
  );
}

/** Has a parser read everything from the file and its companions, and note each picture that it can't. */
function feed(parser: GLTFParser, file: File, index: ReturnType<typeof indexOf>, failures: unknown[]): void {
  const embedded = parser.loadBuffer.bind(parser);
  parser.loadBuffer = (i) => {
    const uri = index.buffers[i]?.uri;
    return uri === undefined ? embedded(i) : bytesAt(uri, file);
  };
  const picture = async (i: number): Promise<ImageBitmap> => {
    const uri = index.images[i]?.uri;
    const bytes: ArrayBuffer = await (uri === undefined
      ? parser.getDependency('bufferView', parser.json.images[i].bufferView)
      : bytesAt(uri, file));
    return createImageBitmap(new Blob([bytes]), {
      premultiplyAlpha: 'none',
      colorSpaceConversion: 'none',
    }).catch(() => {
      throw new Error(`its picture ${companionPath(uri ?? '') ?? i + 1} is damaged`);
    });
  };
  const textures = new Map<number, Promise<Texture>>();
  parser.loadImageSource = async (i) => {
    const texture = textures.get(i) ?? picture(i).then((bitmap) => new Texture(bitmap));
    textures.set(i, texture);
    try {
      return Object.assign((await texture).clone(), { needsUpdate: true });
    } catch (error) {
      // The loader would go on without it, and say nothing.
      failures.push(error);
      throw error;
    }
  };
}

export const decodeModel: Decoder<Model> = async (file) => {
  const bytes = await file.bytes();
  const index = indexOf(new Uint8Array(bytes));
  const compression = index.extensionsRequired.find((name) => COMPRESSION.test(name));
  if (compression) throw new Error(`it is compressed with ${compression}; export it without compression`);

  const offline = new LoadingManager().setURLModifier(() => {
    throw new Error('it asks for a download');
  });
  const failures: unknown[] = [];
  const loader = new GLTFLoader(offline).register((parser) => {
    feed(parser, file, index, failures);
    return { name: 'sequoia_files' };
  });
  const { scene } = await loader.parseAsync(bytes, '').catch((error: unknown) => {
    // The loader checks little, so an index that leads nowhere comes out as one of these.
    throw error instanceof TypeError || error instanceof RangeError
      ? new Error('its contents are damaged')
      : error;
  });
  if (failures.length > 0) throw failures[0];

  const parts = scene ? flatten(scene) : [];
  const bounds = new Box3();
  for (const { geometry } of parts) {
    geometry.computeBoundingBox();
    if (geometry.boundingBox) bounds.union(geometry.boundingBox);
  }
  const size = Math.max(...bounds.getSize(new Vector3()));
  if (!(size > 0 && size < Infinity)) throw new Error('it has no surfaces to show');
  return { parts, size };
};
