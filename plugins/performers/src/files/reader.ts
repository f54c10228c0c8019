import type { Reader } from '@sequoia/sdk';
import { describeModel } from './describe';
import type { ModelFile } from './model-file';

export const modelReader: Reader<ModelFile> = {
  extensions: ['vrm', 'vrma', 'glb', 'gltf', 'fbx', 'bvh'],
  async read(file) {
    // Every host, window and worker loads this entry, and only the process that reads needs the parsers.
    const { readModel } = await import('./read-model');
    return readModel(file.name, (companion) => file.bytes(companion));
  },
  describe: describeModel,
};
