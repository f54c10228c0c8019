import { type MediaHandler, Refusal, type ShowObject } from '@sequoia/sdk';
import { calibrate } from '../files/calibrate';
import { modelCompanions } from '../files/companions';
import { type ModelFile, modelFile } from '../files/model-file';
import { modelReader } from '../files/reader';
import type { Performer } from '../model';
import type { PlacingTypes } from './cast';
import { placeModel } from './place-model';
import { placeMotion } from './place-motion';

/** Mixamo exports a motion "with skin" unless it is told not to, and one who has a model already wants only the motion. */
const isSkinnedMotion = (file: ModelFile, selected: ShowObject<Performer> | undefined): boolean =>
  file.kind === 'fbx' &&
  selected?.data.skeleton === 'humanoid' &&
  selected.data.file !== null &&
  file.clips.some(({ seconds }) => seconds > 0) &&
  typeof calibrate(file) !== 'string';

/** What a model or a motion does when it is added to a song. */
export function createMediaHandler(types: PlacingTypes): MediaHandler {
  return {
    extensions: modelReader.extensions,
    companions: modelCompanions,

    accepts({ id, extension }, world) {
      if (extension !== 'glb' && extension !== 'gltf') return true;
      const file = world.read(id, modelFile);
      if (!file) return false;
      return file.bounds
        ? file.kind === 'vrm' || file.nodes.some(({ joint }) => joint)
        : file.clips.length > 0;
    },

    place(media, context) {
      const { world, show, object } = context;
      const file = world.read(media.id, modelFile);
      const selected = show.objects.find(
        ({ id, type }) => id === object?.id && type === types.performer.id,
      ) as ShowObject<Performer> | undefined;
      if (!file) {
        // Only a VRM is surely a model. It gets a performer of its own, so that nobody loses theirs to it.
        if (media.extension !== 'vrm') throw new Refusal(media.problem ?? "it can't be read");
        placeModel(types, context, media, undefined, selected?.data.file === null ? selected : undefined);
      } else if (!file.bounds) placeMotion(types, context, media, file, selected);
      else if (isSkinnedMotion(file, selected)) {
        placeMotion(types, context, media, file, selected);
        context.notify(
          `Only the motion of ${media.name} was used. To use its model, choose it in the inspector.`,
        );
      } else placeModel(types, context, media, file, selected);
    },
  };
}
