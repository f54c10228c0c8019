import { companionPath, gltfCompanions } from '@sequoia/sdk';

/** Both `RelativeFilename` and `Filename` end so. */
const KEY = 'Filename';
const LONGEST_PATH = 1024;

/** Each picture where the file says that it is, and by its bare name beside the file. The host calls this, so it only skims. */
function fbxCompanions(bytes: Uint8Array): string[] {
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

/** The files that a model or a motion of any kind refers to. */
export function modelCompanions(bytes: Uint8Array): string[] {
  const start = new TextDecoder().decode(bytes.subarray(0, 1024));
  if (/^(?:glTF|\s*\{)/.test(start)) return gltfCompanions(bytes);
  return start.includes('FBX') ? fbxCompanions(bytes) : [];
}
