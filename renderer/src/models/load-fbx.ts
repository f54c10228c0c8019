import { messageOf } from '@sequoia/sdk/internal';
import type { ModelScene } from '@sequoia/sdk/view';
import type { FbxAnswer } from './fbx-worker';
import type { Source } from './source';
import { unpackFbx } from './unpack-fbx';

export async function loadFbx(source: Source): Promise<ModelScene> {
  const bytes = await source.bytes();
  const worker = new Worker(new URL('./fbx-worker.ts', import.meta.url), { type: 'module' });
  const answer = await new Promise<FbxAnswer>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => resolve({ error: message });
    worker.postMessage(bytes, [bytes]);
  });
  worker.terminate();
  if ('packed' in answer) return unpackFbx(answer.packed, source);
  throw new Error(
    `it is damaged, or no FBX of version 7 (${messageOf(answer.error).replace(/^THREE\.\w+: /, '')})`,
  );
}
