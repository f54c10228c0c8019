import {
  type BindingType,
  createBinding,
  createObject,
  createSection,
  createSong,
  createTrack,
  type ObjectView,
  seconds,
  type TrackType,
} from '@sequoia/sdk';
import { Composer, type Registry } from '@sequoia/sdk/internal';
import { freeze } from 'immer';
import { plainSample, variedSample } from './samples';

export const TRIAL_LENGTH = seconds(12);

/** In seconds: a crossfade, three at once, one inside another, a gap, a dissolve, and one shorter than a step. */
const OVERLAPPING = [
  { start: 0.5, end: 3, easeIn: 0.5 },
  { start: 2, end: 6 },
  { start: 2.5, end: 3.5, offset: 1 },
  { start: 4, end: 5, easeIn: 0.25, easeOut: 0.25 },
  { start: 7, end: 8.5 },
  { start: 8.5, end: 10, dissolve: 0.5 },
  { start: 10.51, end: 10.52 },
];

const CUTS = [
  { start: 0.5, end: 3 },
  { start: 3, end: 7, offset: 1 },
  { start: 7, end: 10, dissolve: 0.5 },
];

/** A composer with the trial song loaded and nothing evaluated, and the song's one object. */
export interface Trial {
  composer: Composer;
  object: ObjectView;
  /** Why the object or its track has been switched off. */
  fault(): string | undefined;
}

/**
 * A song with one object of a type and, if given, one track of sections with varied data. Each call of the
 * result starts afresh. Undefined if no data could be made up that the models accept.
 */
export function trialSong(
  registry: Registry,
  type: BindingType,
  track?: TrackType,
): (() => Trial) | undefined {
  const data = plainSample(type.model);
  const plain = track ? plainSample(track.section.model) : {};
  if (!data || !plain || (track && !track.model.safeParse({}).success)) return undefined;
  const tracks = [track ?? []].flat().map((one) => {
    const sections = (one.gapless ? CUTS : OVERLAPPING).map(({ start, end, ...others }, n) => {
      const extras = Object.entries(others).map(([key, value]) => [key, seconds(value ?? 0)]);
      const placement = { ...Object.fromEntries(extras), start: seconds(start), end: seconds(end) };
      return createSection(one, placement, n === 4 ? plain : variedSample(one.section.model, plain, n));
    });
    return createTrack(one, sections);
  });
  const objects = type.objectless ? [] : [createObject(type, type.title, data)];
  const binding = createBinding(objects[0] ?? type, { tracks });
  const song = createSong('Check', { length: TRIAL_LENGTH, bindings: [binding] });
  const show = freeze({ name: 'Check', media: [], objects, songs: [song] }, true);
  return () => {
    const composer = new Composer(registry);
    composer.load(show, song.id);
    const object = composer.allObjects()[0] as ObjectView;
    const fault = (): string | undefined =>
      [object, ...tracks].map(({ id }) => composer.faultOf(id)).find((why) => why !== undefined);
    return { composer, object, fault };
  };
}
