import type { World } from '@sequoia/sdk';
import { camerasInUse } from './cameras-in-use';
import type { ObsHandles } from './handles';
import { lackedScenes, sceneFor } from './mapping';
import { addressOf, knownScenes, type ObsView, venueOf } from './model';

const MOST_NAMED = 5;

export const listOf = (names: readonly string[]): string =>
  names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? ` +${names.length - MOST_NAMED}` : '');

export function problemOf(obs: ObsView, world: World, { obs: type, rig }: ObsHandles): string | undefined {
  const venue = venueOf(obs.data);
  const twin = world
    .objects(type)
    .find(({ id, data }) => id !== obs.id && addressOf(venueOf(data)) === addressOf(venue));
  if (twin) return world.t('{0} has the same address', twin.name);
  const gallery = world.gallery();
  if (!gallery) return world.t('The show has no camera rig for it to follow');

  const cameras = gallery.cameras();
  const used = camerasInUse(rig, gallery, world.show);
  const unmapped = cameras.filter(({ id }) => used.has(id) && !sceneFor(venue, id)).map(({ name }) => name);
  if (used.has(null) && !venue.others) unmapped.push(world.t('Hand-flown'));
  const known = knownScenes(obs);
  const lacked = known ? lackedScenes(venue, cameras, known) : [];
  const [without, lacking] = [listOf(unmapped), listOf(lacked)];
  if (without && lacking)
    return world.t(
      'At {0}, no scene is chosen for {1}, and OBS has no scene {2}',
      venue.name,
      without,
      lacking,
    );
  if (without) return world.t('At {0}, no scene is chosen for {1}', venue.name, without);
  return lacking ? world.t('At {0}, OBS has no scene {1}', venue.name, lacking) : undefined;
}
