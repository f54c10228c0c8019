import { fbxCompanions, gltfCompanions } from '@sequoia/sdk';

/** The files that a model or a motion of any kind refers to. */
export function modelCompanions(bytes: Uint8Array): string[] {
  const start = new TextDecoder().decode(bytes.subarray(0, 1024));
  if (/^(?:glTF|\s*\{)/.test(start)) return gltfCompanions(bytes);
  return start.includes('FBX') ? fbxCompanions(bytes) : [];
}
