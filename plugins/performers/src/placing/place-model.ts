import type { AddedMedia, PlaceContext, ShowObject } from '@sequoia/sdk';
import { MathUtils } from 'three';
import { clipNamed } from '../animation/clip-source';
import { calibrate } from '../files/calibrate';
import type { ModelFile } from '../files/model-file';
import { type Performer, performerModel } from '../model';
import { bindingOf, hire, type PlacingTypes } from './cast';
import { placeClip } from './place-clip';

/** For a model that is no humanoid, and whose units are plainly not metres. */
const USUAL_HEIGHT = 1;

const HEIGHTS = performerModel.shape.height.unwrap();

const allowed = (height: number): number =>
  MathUtils.clamp(Math.round(height * 100) / 100, HEIGHTS.minValue ?? 0, HEIGHTS.maxValue ?? Infinity);

/** In metres or else centimetres, whichever makes a likely performer. */
function ownHeight({ bounds }: ModelFile): number {
  const height = bounds ? bounds.max[1] - bounds.min[1] : 0;
  return [height, height / 100].find((metres) => HEIGHTS.safeParse(metres).success) ?? USUAL_HEIGHT;
}

/** `file` is undefined if it can't be read. The figure then stands in, as it does for bones that were not recognised. */
export function placeModel(
  types: PlacingTypes,
  context: PlaceContext,
  { id, name }: AddedMedia,
  file: ModelFile | undefined,
  selected: ShowObject<Performer> | undefined,
): void {
  // One that names a node suits a new export of the model, or is reported. One that leaves a bone out would go unnoticed.
  const bones = Object.fromEntries(
    Object.entries(selected?.data.bones ?? {}).filter(([, node]) => node !== null),
  );
  const calibration = file && calibrate(file, bones);
  const clip = file && clipNamed(file, null);
  if (file && typeof calibration === 'string' && (clip || !file.nodes.some(({ joint }) => joint))) {
    const added = hire(types, context, name, { file: id, skeleton: 'own', height: allowed(ownHeight(file)) });
    if (clip) placeClip(types, context, added, null, clip);
    context.notify(
      `${name} keeps its own skeleton and plays only its own clips, as it is no humanoid: ${calibration}`,
    );
    return;
  }

  const height = typeof calibration === 'object' ? { height: allowed(calibration.body.height) } : {};
  const model = { file: id, skeleton: 'humanoid' as const, bones, ...height };
  if (selected) {
    Object.assign(selected.data, model);
    bindingOf(selected, context);
  }
  const performer = selected ?? hire(types, context, name, model);
  // A file with one clip was made for that clip. One with many is a library to choose from.
  if (clip && file.clips.filter(({ seconds }) => seconds > 0).length === 1)
    placeClip(types, context, performer, null, clip);
  if (typeof calibration === 'string')
    context.notify(`The figure stands in for ${name} until its bones are matched by hand: ${calibration}`);
}
