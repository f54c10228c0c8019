import type { Id, Show } from '@sequoia/sdk';
import {
  allTracks,
  type Item,
  type ItemType,
  idsAt,
  type Registry,
  referencesOf,
} from '@sequoia/sdk/internal';

function referredIds(show: Show, registry: Registry): Set<Id> {
  const ids = new Set<Id>();
  const visit = ({ data }: Item, type: ItemType | undefined): void => {
    for (const { path } of type ? referencesOf(type.model) : [])
      for (const id of idsAt(data, path)) ids.add(id);
  };
  for (const object of show.objects) visit(object, registry.bindings.get(object.type));
  for (const track of show.songs.flatMap((song) => song.bindings.flatMap(allTracks))) {
    visit(track, registry.tracks.get(track.type));
    for (const section of Object.values(track.sections)) visit(section, registry.sections.get(section.type));
  }
  return ids;
}

/** Keeps the name of an object or a song that is being deleted, and drops those that nothing refers to. */
export function keepName(
  { world, show }: { world: { show: Show; registry: Registry }; show: Show },
  { id, name }: { id: Id; name: string },
): void {
  const referred = referredIds(world.show, world.registry);
  const others = (world.show.deleted ?? []).filter((one) => one.id !== id);
  const names = [...others, { id, name }].filter((one) => referred.has(one.id));
  if (names.length > 0) show.deleted = names;
  else delete show.deleted;
}
