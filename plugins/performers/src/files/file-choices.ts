import type { Choice, World } from '@sequoia/sdk';
import { type ModelFile, modelFile } from './model-file';

export const baseName = (path: string): string => path.replace(/.*[\\/]/, '');

function filesThat(suit: (file: ModelFile) => boolean, world: World): Choice[] {
  return world.show.media.flatMap(({ id, path }) => {
    const file = world.read(id, modelFile);
    return file && suit(file) ? { value: id, label: baseName(path), named: true } : [];
  });
}

export const modelChoices = (world: World): Choice[] => filesThat(({ bounds }) => Boolean(bounds), world);

export const motionChoices = (world: World): Choice[] => filesThat(({ clips }) => clips.length > 0, world);
