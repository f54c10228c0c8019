import { freeze } from 'immer';
import { referencesOf, withIdsAt } from '../model/references';
import { allTracks, type Binding, type Id, type Item, type Show, type Track } from '../model/show';
import { type Registry, unusable } from '../plugin/registry';
import type { ItemType } from '../plugin/types';

/** Who stands in for whom, by id. */
export type StandIns = (id: Id) => Id;

/** The data itself where nothing in it changes. */
function rebound(data: unknown, { model }: ItemType, standIn: StandIns): unknown {
  return referencesOf(model)
    .filter(({ format }) => format === 'object')
    .reduce((result, { path }) => withIdsAt(result, path, standIn), data);
}

function withData<One extends Item>(item: One, data: unknown): One {
  return data === item.data ? item : { ...item, data };
}

/** A binding whose tracks refer to the stand-ins of the objects that they did, and that is itself on its object's. */
export function recastBinding(binding: Binding, standIn: StandIns, show: Show, registry: Registry): Binding {
  const object = binding.object === null ? null : standIn(binding.object);
  const [from, to] = [binding.object, object].map((id) => show.objects.find((one) => one.id === id)?.data);
  const recast = (track: Track): Track => {
    const type = registry.tracks.get(track.type);
    if (!type || unusable(track, type)) return track;
    const own = withData(track, rebound(track.data, type, standIn));
    if (!type.section.recast && referencesOf(type.section.model).length === 0) return own;
    const sections = Object.values(track.sections).map((section) => {
      if (unusable(section, type.section)) return section;
      const data = rebound(section.data, type.section, standIn);
      return withData(section, type.section.recast?.(data, { show, standIn, from, to }) ?? data);
    });
    if (sections.every((one) => one === track.sections[one.id])) return own;
    return freeze({ ...own, sections: Object.fromEntries(sections.map((one) => [one.id, one])) }, true);
  };
  const result = {
    ...binding,
    object,
    tracks: binding.tracks.map(recast),
    takes: binding.takes.map((take) => ({ ...take, tracks: take.tracks.map(recast) })),
  };
  const before = allTracks(binding);
  const same = object === binding.object && allTracks(result).every((track, i) => track === before[i]);
  return same ? binding : result;
}
