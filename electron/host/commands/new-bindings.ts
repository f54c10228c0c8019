import {
  type Binding,
  type BindingType,
  createBinding,
  createObject,
  createTrack,
  type ShowObject,
  type Track,
} from '@sequoia/sdk';
import { type Composer, ownTrackTypes, pluginOf } from '@sequoia/sdk/internal';
import { freeName } from '../editing/takes';
import { parsed } from '../storage/check-show';
import type { HostEdit } from './host-command';

/** Somewhere to put a section: a track of the binding's own plugin, and for choice one that no recording brings. */
function firstTracks(world: Composer, bindingType: string): Track[] {
  const ofTakes = [...world.registry.takes.values()].flatMap((take) =>
    take.createRecorder ? take.tracks : [],
  );
  const types = ownTrackTypes(world, bindingType).filter(({ id }) => pluginOf(id) === pluginOf(bindingType));
  const first = types.find((type) => !ofTakes.includes(type)) ?? types[0];
  return first ? [createTrack(first)] : [];
}

export function bind(world: Composer, target: ShowObject): Binding {
  return createBinding(target, { tracks: firstTracks(world, target.type) });
}

/** Adds an object to the show and the song. A type that is bound to nothing gets a binding alone, and its track the name. */
export function addObject(
  { world, show, song }: HostEdit,
  type: BindingType,
  given: { name?: string; data?: object; tracks?: Track[] },
): void {
  const data = parsed(type.model, given.data ?? {}, '') as object;
  const { name, tracks = firstTracks(world, type.id) } = given;
  if (type.objectless) {
    song.bindings.push(createBinding(type, { tracks: tracks.map((one) => (name ? { ...one, name } : one)) }));
    return;
  }
  const added = createObject(type, name ?? freeName(world.show.objects, type.title), data);
  show.objects.push(added);
  song.bindings.push(createBinding(added, { tracks }));
}
