import type { Id, World } from '@sequoia/sdk';
import type { Rig } from './model';

/** The rig's targets, less those that only other songs use. One that was deleted keeps its place, and so its key. */
export function songTargets(rig: Rig, world: World): Id[] {
  return rig.targets.filter((id) => {
    const object = world.object(id);
    return !object || object.binding !== undefined;
  });
}
