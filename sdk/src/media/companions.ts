import { z } from 'zod';

const uris = z.array(z.object({ uri: z.string().optional() })).default([]);
const indexModel = z.object({
  asset: z.object({ version: z.string() }),
  extensionsRequired: z.array(z.string()).default([]),
  extensionsUsed: z.array(z.string()).default([]),
  buffers: uris,
  images: uris,
});

/** The first four bytes of a .glb, which spell "glTF". */
const GLB = 0x46546c67;

function jsonOf(bytes: Uint8Array): unknown {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const binary = bytes.length >= 20 && view.getUint32(0, true) === GLB;
  if (binary && view.getUint32(8, true) > bytes.length) throw new Error('the file is cut short');
  try {
    return JSON.parse(
      new TextDecoder().decode(binary ? bytes.subarray(20, 20 + view.getUint32(12, true)) : bytes),
    );
  } catch {
    return undefined;
  }
}

/** What a .gltf or .glb says that it needs. Throws if it is neither. */
export function gltfIndex(bytes: Uint8Array): z.output<typeof indexModel> {
  const { data } = indexModel.safeParse(jsonOf(bytes));
  if (!data?.asset.version.startsWith('2.')) throw new Error('it is not a glTF 2 model');
  return data;
}

/** The file that a model's address names, or undefined unless that is a buffer or a picture beside or below it. */
export function companionPath(uri: string): string | undefined {
  let path = uri;
  try {
    path = decodeURIComponent(uri);
  } catch {
    // Some exporters don't escape a % in a name.
  }
  const steps = path.split(/[\\/]/).filter((step) => step !== '.');
  const inside = steps.every((step) => step !== '' && step !== '..' && !step.includes(':'));
  return inside && /\.(?:bin|png|jpe?g|webp|avif)$/i.test(path) ? steps.join('/') : undefined;
}

/** A `MediaHandler`'s `companions` for glTF, GLB and VRM. */
export function gltfCompanions(bytes: Uint8Array): string[] {
  const { buffers, images } = gltfIndex(bytes);
  return [...buffers, ...images].flatMap(({ uri = '' }) => companionPath(uri) ?? []);
}

/** Both `RelativeFilename` and `Filename` end so. */
const KEY = 'Filename';
const LONGEST_PATH = 1024;

/** The same for FBX: each picture where the file says that it is, and beside the file. It only skims, so it is quick. */
export function fbxCompanions(bytes: Uint8Array): string[] {
  const first = KEY.charCodeAt(0);
  const decoder = new TextDecoder();
  const paths = new Set<string | undefined>();
  for (let at = bytes.indexOf(first); at >= 0; at = bytes.indexOf(first, at + 1)) {
    if (bytes[at + 1] !== KEY.charCodeAt(1) || decoder.decode(bytes.subarray(at, at + KEY.length)) !== KEY)
      continue;
    const after = bytes.subarray(at + KEY.length, at + LONGEST_PATH);
    // A binary file has an S and the length in four bytes, and a text has quotes.
    const written =
      after[0] === 'S'.charCodeAt(0)
        ? decoder.decode(after.subarray(5, 5 + (after[1] ?? 0) + 256 * (after[2] ?? 0)))
        : (/^: *"([^"]*)"/.exec(decoder.decode(after))?.[1] ?? '');
    // These are file names, where glTF's are addresses.
    for (const path of [written, written.replace(/^.*[\\/]/, '')])
      paths.add(companionPath(path.replaceAll('%', '%25')));
  }
  return [...paths].filter((path) => path !== undefined);
}
