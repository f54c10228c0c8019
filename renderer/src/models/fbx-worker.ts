/** Parses one FBX, which takes seconds for a character, while the window goes on. */
import { type PackedFbx, packFbx } from './pack-fbx';

export type FbxAnswer = { packed: PackedFbx } | { error: unknown };

self.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
  try {
    self.postMessage({ packed: packFbx(data) } satisfies FbxAnswer);
  } catch (error) {
    self.postMessage({ error } satisfies FbxAnswer);
  }
};
