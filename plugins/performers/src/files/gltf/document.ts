import { z } from '@sequoia/sdk';
import { MAX_NODES } from '../limits';
import { decodeText } from '../text';

const index = z.number().int().min(0);
const list = <Item extends z.ZodType>(item: Item): z.ZodDefault<z.ZodArray<Item>> =>
  z.array(item).default([]);
const vec3 = z.tuple([z.number(), z.number(), z.number()]);
const name = z.string().catch('');
const ofNode = z.object({ node: z.number().int().optional() }).nullable();
const byName = <Item extends z.ZodType>(item: Item): z.ZodDefault<z.ZodRecord<z.ZodString, Item>> =>
  z.record(z.string(), item).default({});
const targetNames = z
  .object({ targetNames: z.array(z.string()) })
  .optional()
  .catch(undefined);
const span = { buffer: index, byteOffset: index.default(0), byteLength: index };
const slice = { bufferView: index, byteOffset: index.default(0) };

const meshopt = z
  .object({ ...span, byteStride: index, count: index, mode: z.string(), filter: z.string().default('NONE') })
  .optional();

const accessor = z.object({
  bufferView: index.optional(),
  byteOffset: index.default(0),
  componentType: index,
  normalized: z.boolean().default(false),
  count: index,
  type: z.string(),
  min: z.array(z.number()).optional().catch(undefined),
  max: z.array(z.number()).optional().catch(undefined),
  sparse: z
    .object({ count: index, indices: z.object({ ...slice, componentType: index }), values: z.object(slice) })
    .optional(),
});

const animation = z.object({
  name,
  channels: list(
    z.object({
      sampler: index,
      target: z.object({
        node: index.optional(),
        path: z.string(),
        extensions: z
          .object({ KHR_animation_pointer: z.object({ pointer: z.string() }).optional() })
          .optional(),
      }),
    }),
  ),
  samplers: list(
    z.object({
      input: index,
      output: index,
      interpolation: z.enum(['STEP', 'LINEAR', 'CUBICSPLINE']).default('LINEAR'),
    }),
  ),
});

const binds = list(z.unknown());
const expression = z.object({
  morphTargetBinds: binds,
  materialColorBinds: binds,
  textureTransformBinds: binds,
});
const humanoid = z.object({ humanBones: byName(ofNode) }).optional();

const extensions = z.object({
  VRM: z
    .object({
      humanoid: z
        .object({ humanBones: list(z.object({ bone: name, node: z.number().int().optional() })) })
        .optional(),
      blendShapeMaster: z
        .object({
          blendShapeGroups: list(z.object({ name, presetName: name, binds, materialValues: binds })),
        })
        .optional(),
      secondaryAnimation: z.object({ boneGroups: list(z.object({ bones: binds })) }).optional(),
    })
    .optional(),
  VRMC_vrm: z
    .object({
      specVersion: name,
      humanoid,
      expressions: z.object({ preset: byName(expression), custom: byName(expression) }).optional(),
    })
    .optional(),
  VRMC_springBone: z.object({ springs: binds }).optional(),
  VRMC_vrm_animation: z
    .object({
      specVersion: name,
      humanoid,
      expressions: z.object({ preset: byName(ofNode), custom: byName(ofNode) }).optional(),
      lookAt: ofNode.optional(),
    })
    .optional(),
});

const documentModel = z.object({
  extensionsRequired: list(z.string()),
  extensions: extensions.default({}),
  scene: index.default(0),
  scenes: list(z.object({ nodes: list(index) })),
  nodes: list(
    z.object({
      name,
      children: list(index),
      matrix: z.array(z.number()).length(16).optional(),
      translation: vec3.default([0, 0, 0]),
      rotation: z.tuple([z.number(), z.number(), z.number(), z.number()]).default([0, 0, 0, 1]),
      scale: vec3.default([1, 1, 1]),
      mesh: index.optional(),
      skin: index.optional(),
    }),
  ),
  skins: list(z.object({ joints: list(index), inverseBindMatrices: index.optional() })),
  meshes: list(
    z.object({
      extras: targetNames,
      primitives: list(
        z.object({
          attributes: z.object({ POSITION: index.optional() }),
          targets: binds,
          extras: targetNames,
        }),
      ),
    }),
  ),
  animations: list(animation),
  accessors: list(accessor),
  bufferViews: list(
    z.object({
      ...span,
      byteStride: index.optional(),
      extensions: z.object({ EXT_meshopt_compression: meshopt, KHR_meshopt_compression: meshopt }).optional(),
    }),
  ),
  buffers: list(z.object({ uri: z.string().optional(), byteLength: index })),
});

/** The parts of a glTF's JSON that evaluation has a use for. */
export type GltfDocument = z.output<typeof documentModel>;

/** What a document refers to by its place in a list. */
export function entry<Item>(items: readonly (Item | undefined)[], place: number, what: string): Item {
  const item = items[place];
  if (item === undefined) throw new Error(`it refers to ${what} ${place}, which it doesn't have`);
  return item;
}

const [MAGIC, JSON_CHUNK, BINARY_CHUNK] = [0x46546c67, 0x4e4f534a, 0x004e4942];

function chunksOf(bytes: Uint8Array): Map<number, Uint8Array> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (bytes.length < 4 || view.getUint32(0, true) !== MAGIC) return new Map([[JSON_CHUNK, bytes]]);
  if (bytes.length < 20) throw new Error('the file is cut short');
  const [version, length] = [view.getUint32(4, true), view.getUint32(8, true)];
  if (version !== 2) throw new Error(`it is glTF ${version}, and only glTF 2 can be read`);
  if (length > bytes.length)
    throw new Error(`the file is cut short: it has ${bytes.length} of its ${length} bytes`);
  const chunks = new Map<number, Uint8Array>();
  for (let at = 12; at + 8 <= length && chunks.size < 2; ) {
    const [end, type] = [at + 8 + view.getUint32(at, true), view.getUint32(at + 4, true)];
    if (end > bytes.length) throw new Error('the file is cut short');
    if (type === JSON_CHUNK || type === BINARY_CHUNK) chunks.set(type, bytes.subarray(at + 8, end));
    at = end;
  }
  return chunks;
}

function parseJson(bytes: Uint8Array = new Uint8Array()): unknown {
  // Some exporters pad with zeros, and not with spaces.
  const text = decodeText(bytes)
    .replace(/\0{1,3}$/, '')
    .trim();
  if (!text.startsWith('{')) throw new Error('it is not a glTF, GLB or VRM file');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`its JSON is damaged or cut short (${(error as Error).message})`);
  }
}

const heading = z.object({ asset: z.object({ version: z.coerce.string() }), nodes: z.unknown().optional() });

const scenery = z.object({
  meshes: z.array(z.unknown()).min(1),
  skins: z.array(z.unknown()).max(0).optional(),
  extensions: z.object({ VRM: z.never().optional(), VRMC_vrm: z.never().optional() }).optional(),
});

/** Whether a file has surfaces and no skeleton, and so is most likely meant as a prop. */
export const isScenery = (json: unknown): boolean => scenery.safeParse(json).success;

export function refuseManyNodes(nodes: readonly unknown[]): void {
  if (nodes.length > MAX_NODES) throw new Error(`it has more than ${MAX_NODES} nodes`);
}

/** Of a .gltf or a .glb, whatever it is called. */
export function openDocument(bytes: Uint8Array): {
  document: GltfDocument;
  json: unknown;
  binary: Uint8Array | undefined;
} {
  const chunks = chunksOf(bytes);
  const json = parseJson(chunks.get(JSON_CHUNK));
  const { asset, nodes } = heading.safeParse(json).data ?? {};
  if (!asset) throw new Error('it is not a glTF, GLB or VRM file');
  if (!/^2(?:\.|$)/.test(asset.version))
    throw new Error(`it is glTF ${asset.version.slice(0, 20)}, and only glTF 2 can be read`);
  // The meshes of a large set may have a node each. Anything else is refused before the work of checking it.
  if (Array.isArray(nodes) && !isScenery(json)) refuseManyNodes(nodes);
  const { data, error } = documentModel.safeParse(json);
  if (!data) throw new Error(`its ${error.issues[0]?.path.join('.')} is wrong: ${error.issues[0]?.message}`);
  return { document: data, json, binary: chunks.get(BINARY_CHUNK) };
}
