import { type Choice, mediaName, type World } from '@sequoia/sdk';
import { type ModelFile, modelFile } from './model-file';

function filesThat(suit: (file: ModelFile) => boolean, world: World): Choice[] {
  return world.show.media.flatMap(({ id, path }) => {
    const file = world.read(id, modelFile);
    return file && suit(file) ? { value: id, label: mediaName(world.show, id) ?? path, named: true } : [];
  });
}

export const modelChoices = (world: World): Choice[] => filesThat(({ bounds }) => Boolean(bounds), world);

export const motionChoices = (world: World): Choice[] => filesThat(({ clips }) => clips.length > 0, world);
