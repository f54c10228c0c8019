import { type ImportedFile, Refusal, z } from '@sequoia/sdk';
import { editModel } from './edit-model';
import { unpackGlb } from './glb';

const index = z.int().min(0);
const name = z.string().catch('');
const numbers = (count: number): z.ZodArray<z.ZodNumber> => z.array(z.number()).length(count);
const unread = z.array(z.unknown()).default([]);
const range = { buffer: index, byteOffset: index.default(0), byteLength: index };
const run = { bufferView: index, byteOffset: index.default(0) };
const packed = z
  .object({
    ...range,
    count: index,
    byteStride: index,
    mode: z.string(),
    filter: z.string().default('NONE'),
  })
  .optional();

/** An item is checked only when a camera turns out to need it, so a fault in a mesh is no obstacle. */
const ITEMS = {
  nodes: z.object({
    name,
    matrix: numbers(16).optional(),
    translation: numbers(3).default([0, 0, 0]),
    rotation: numbers(4).default([0, 0, 0, 1]),
    scale: numbers(3).default([1, 1, 1]),
  }),
  cameras: z.object({
    name,
    type: z.string().optional(),
    perspective: z
      .object({ yfov: z.number(), aspectRatio: z.number().positive().optional().catch(undefined) })
      .optional(),
  }),
  animations: z.object({
    name,
    channels: z
      .array(
        z.object({
          sampler: index,
          target: z.object({
            node: index.optional().catch(undefined),
            path: name,
            extensions: z
              .object({ KHR_animation_pointer: z.object({ pointer: z.string() }) })
              .optional()
              .catch(undefined),
          }),
        }),
      )
      .default([]),
    samplers: z
      .array(z.object({ input: index, output: index, interpolation: z.string().default('LINEAR') }))
      .default([]),
    extras: z.object({ sequoia: editModel }).optional().catch(undefined),
  }),
  accessors: z.object({
    ...run,
    bufferView: index.optional(),
    type: z.string(),
    componentType: index,
    normalized: z.boolean().default(false),
    count: index.min(1),
    sparse: z
      .object({ count: index, values: z.object(run), indices: z.object({ ...run, componentType: index }) })
      .optional(),
  }),
  bufferViews: z.object({
    ...range,
    byteStride: index.optional(),
    extensions: z.object({ KHR_meshopt_compression: packed, EXT_meshopt_compression: packed }).optional(),
  }),
  buffers: z.object({ uri: z.string().optional() }),
};

const outlineModel = z.object({
  nodes: z
    .array(z.looseObject({ camera: index.optional(), children: z.array(index).optional() }))
    .default([]),
  cameras: unread,
  animations: unread,
  accessors: unread,
  bufferViews: unread,
  buffers: unread,
});

export type Item<List extends keyof typeof ITEMS> = z.output<(typeof ITEMS)[List]>;

export interface GltfDocument {
  outline: z.output<typeof outlineModel>;
  binary: Uint8Array | undefined;
  item<List extends keyof typeof ITEMS>(list: List, place: number): Item<List>;
}

function checked<Model extends z.ZodType>(
  model: Model,
  value: unknown,
  path: PropertyKey[],
): z.output<Model> {
  const result = model.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new Refusal(`its ${[...path, ...(issue?.path ?? [])].join('.')} is wrong: ${issue?.message}`);
}

function parse(text: string): unknown {
  if (text.trim() === '') throw new Refusal('it is empty');
  if (!text.trimStart().startsWith('{')) throw new Refusal('it is not a glTF file');
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const at = /position (\d+)/.exec(message)?.[1] ?? (message.includes('end of') ? text.length : undefined);
    if (at === undefined) throw new Refusal(`its JSON is damaged (${message.replace(/\s+/g, ' ')})`);
    throw new Refusal(
      `line ${text.slice(0, Number(at)).split('\n').length}: its JSON is damaged or cut short`,
    );
  }
}

/** Of a .gltf or a .glb, whichever it is called. */
export function openDocument(file: ImportedFile): GltfDocument {
  const chunks = unpackGlb(file.bytes);
  // Some programs pad the JSON with zeros.
  const json = parse(chunks ? new TextDecoder().decode(chunks.json).replaceAll('\0', ' ') : file.text());
  const heading = z.object({ asset: z.object({ version: z.union([z.string(), z.number()]) }) });
  const version = heading.safeParse(json).data?.asset.version.toString().slice(0, 20);
  if (version === undefined) throw new Refusal('it is not a glTF file');
  if (Number.parseInt(version, 10) !== 2)
    throw new Refusal(`it is glTF ${version}, and only glTF 2 can be read`);
  const outline = checked(outlineModel, json, []);
  const known = new Map<string, unknown>();
  return {
    outline,
    binary: chunks?.binary,
    item(list, place) {
      const key = `${list}.${place}`;
      if (place >= outline[list].length) throw new Refusal(`it refers to ${key}, which it doesn't have`);
      if (!known.has(key)) known.set(key, checked(ITEMS[list], outline[list][place], [key]));
      return known.get(key) as Item<typeof list>;
    },
  };
}
