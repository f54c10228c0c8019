import type { Composer } from '../evaluate/composer';
import type { ObjectView } from '../evaluate/world';
import { sectionIndex } from '../model/section-index';
import type { Id, Take, Track } from '../model/show';
import { unusable } from '../plugin/registry';
import { Refusal } from '../refusal';
import type { GalleryCut } from './gallery';
import type { Switcher } from './switcher';

/** The object that makes a song's program, and how to ask it. */
export interface Rig {
  object: ObjectView;
  switcher: Switcher;
}

/** The first object that is a switcher. The song's own come before the show's others. */
export function findRig(composer: Composer): Rig | undefined {
  for (const object of composer.allObjects()) {
    const switcher = composer.registry.switchers.get(object.type);
    if (switcher) return { object, switcher };
  }
  return undefined;
}

export function cutTrack({ switcher }: Rig, take: Take | undefined): Track | undefined {
  return take?.tracks.find((track) => track.type === switcher.track.id);
}

const numberings = new WeakMap<object, ReadonlyMap<Id, string>>();

/** What the crew calls each cut of a track, by its section's id. */
export function shotNumbers(track: Track): ReadonlyMap<Id, string> {
  const index = sectionIndex(track);
  const numbers =
    numberings.get(index) ??
    new Map(index.sections.map(({ id, number }, i) => [id, number ?? String(i + 1)]));
  numberings.set(index, numbers);
  return numbers;
}

/** A take's cuts in time order, with its own cameras and not their stand-ins. */
export function cutList(composer: Composer, rig: Rig, take: Take): GalleryCut[] {
  const track = cutTrack(rig, take);
  if (!track) return [];
  const numbers = shotNumbers(track);
  return sectionIndex(track).sections.map((section) => {
    const why = unusable(section, composer.registry.sections.get(section.type));
    if (why) throw new Refusal(why);
    const { standsInFor, ...details } = rig.switcher.describe(section, take, rig.object, composer);
    return { number: numbers.get(section.id) ?? '', section, ...details, ...standsInFor };
  });
}
