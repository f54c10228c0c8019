import type { Binding, Track } from '@sequoia/sdk';
import type { Composer } from '@sequoia/sdk/internal';
import { unusable } from '@sequoia/sdk/internal';

/** Why a binding, or one of its tracks, is switched off. */
export function faultOf(world: Composer, binding: Binding, track?: Track): string | undefined {
  const own = track && (world.faultOf(track.id) ?? unusable(track, world.registry.tracks.get(track.type)));
  return own ?? world.faultOf(binding.object ?? binding.id);
}
