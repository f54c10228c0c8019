import type { Id, Show } from '@sequoia/sdk';
import { Composer, type Registry } from '@sequoia/sdk/internal';
import { produce } from 'immer';
import { bindingOf, choose, rigOf } from '../commands/lookup';
import { songIn } from '../session/recording-pass';

/** The show as it would be with one of a song's camera takes active, by name or number. With none, it is as given. */
export function withCameraTake(
  show: Show,
  song: Id,
  take: string | number | undefined,
  registry: Registry,
): Show {
  if (take === undefined) return show;
  const world = new Composer(registry);
  world.load(show, song);
  return produce(show, (draft: Show) => {
    const binding = bindingOf(songIn(draft, song), rigOf(world).object);
    binding.activeTake = choose(binding.takes, take, 'take').id;
  });
}
