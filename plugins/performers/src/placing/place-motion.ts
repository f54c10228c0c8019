import { type AddedMedia, type PlaceContext, Refusal, type ShowObject } from '@sequoia/sdk';
import { clipNamed } from '../animation/clip-source';
import { calibrate } from '../files/calibrate';
import type { ModelFile } from '../files/model-file';
import type { Performer } from '../model';
import { castOf, hire, type PlacingTypes } from './cast';
import { placeClip } from './place-clip';

/** The last to have joined of those who have a model, as that is whom a dance is usually for; or else the most central. */
function likeliest(cast: readonly ShowObject<Performer>[]): ShowObject<Performer> | undefined {
  const humanoids = cast.filter(({ data }) => data.skeleton === 'humanoid');
  const out = ({ data }: ShowObject<Performer>): number => Math.abs(data.position[0]);
  return humanoids.findLast(({ data }) => data.file !== null) ?? humanoids.sort((a, b) => out(a) - out(b))[0];
}

export function placeMotion(
  types: PlacingTypes,
  context: PlaceContext,
  { id, name }: AddedMedia,
  file: ModelFile,
  selected: ShowObject<Performer> | undefined,
): void {
  const clip = clipNamed(file, null);
  if (!clip) throw new Refusal('it has neither surfaces nor clips');
  const calibration = calibrate(file);
  if (typeof calibration === 'string') throw new Refusal(`it can't move a humanoid: ${calibration}`);
  const performer =
    (selected?.data.skeleton === 'humanoid' ? selected : likeliest(castOf(types, context))) ??
    hire(types, context, name);
  placeClip(types, context, performer, id, clip);
  if (performer !== selected)
    context.notify(`${performer.name} performs ${name}. For someone else, select them before adding it.`);
}
