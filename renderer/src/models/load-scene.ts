import type { GltfPlugin, ModelScene } from '@sequoia/sdk/view';
import type { Source } from './source';

/** What a decoder's `file.scene` does. A show without models never loads the loaders. */
export async function loadScene(source: Source, plugins: readonly GltfPlugin[]): Promise<ModelScene> {
  try {
    return /\.fbx$/i.test(source.name)
      ? await (await import('./load-fbx')).loadFbx(source)
      : await (await import('./load-gltf')).loadGltf(source, plugins);
  } catch (error) {
    // The loaders check little, so an index that leads nowhere comes out as one of these.
    throw error instanceof TypeError || error instanceof RangeError
      ? new Error('its contents are damaged', { cause: error })
      : error;
  }
}
