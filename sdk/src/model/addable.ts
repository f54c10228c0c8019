import type { Composer } from '../evaluate/composer';
import { goesOn } from '../plugin/registry';
import type { TrackType } from '../plugin/types';
import type { Binding } from './show';

/** The track types that a binding may have of its own. A switcher's cuts are only ever in takes. */
export function ownTrackTypes({ registry }: Composer, bindingType: string): TrackType[] {
  const type = registry.bindings.get(bindingType);
  const cuts = registry.switchers.get(bindingType)?.track;
  const withCuts = [...registry.takes.values()].flatMap(({ tracks }) =>
    cuts && tracks.includes(cuts) ? tracks : [],
  );
  return type ? registry.tracksOf(type).filter((track) => !withCuts.includes(track)) : [];
}

/** Those of `ownTrackTypes`, then the shared ones that fit the binding's object. */
export function trackTypesFor(world: Composer, binding: Binding): TrackType[] {
  const object = world.object(binding.object ?? binding.id);
  const shared = [...world.registry.tracks.values()].filter((type) => !type.binding);
  return [...ownTrackTypes(world, binding.type), ...shared.filter((type) => object && goesOn(type, object))];
}

/** Every track type that could be added to the song, on one of its objects or on a new one. */
export function addableTypes(world: Composer): TrackType[] {
  const own = [...world.registry.bindings.keys()].flatMap((id) => ownTrackTypes(world, id));
  return [...new Set([...own, ...world.song.bindings.flatMap((one) => trackTypesFor(world, one))])];
}
