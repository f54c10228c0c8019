import type { Composer } from '../evaluate/composer';
import type { ObjectView } from '../evaluate/world';
import { sourceOf } from './layers';
import type { Nest } from './nest';
import { NestedWorld } from './nested-world';

/** The objects of some types as a nested song has them: with its tracks alone, on its own time. */
export function objectsIn(
  world: Composer,
  { roles, song }: Nest,
  wanted: (bindingType: string) => boolean,
): ObjectView[] {
  return roles.flatMap((role) => {
    const host = world.runnerOf(role.player);
    if (!host || host.fault !== undefined || !wanted(host.type)) return [];
    const view = host.twin(new NestedWorld(world, song));
    view.update(sourceOf(host, role));
    return view;
  });
}
