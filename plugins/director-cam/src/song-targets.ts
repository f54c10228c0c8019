import { type Id, sizeOf, type World } from '@sequoia/sdk';
import type { Rig } from './model';

/** The rig's targets, less those that only other songs use. One that was deleted keeps its place, and so its key. */
function listedTargets(rig: Rig, world: World): Id[] {
  return rig.targets.filter((id) => {
    const object = world.object(id);
    return !object || object.binding !== undefined;
  });
}

/** Those that are listed, and then anyone else in the song. Only someone, and not something, answers `sizeOf`. */
export function songTargets(rig: Rig, world: World): Id[] {
  const targets = listedTargets(rig, world);
  if (!rig.everyone) return targets;
  for (const { object } of world.song.bindings)
    if (object !== null && !targets.includes(object) && world.ask(object, sizeOf, 'chest') !== undefined)
      targets.push(object);
  return targets;
}

const middleOf = (cast: readonly Id[]): Id | undefined => cast[Math.floor(cast.length / 2)];

/**
 * The middle one of those that are listed, so that a newcomer doesn't change whom a finished take frames. If that
 * one was deleted, or none is listed, it is the middle one of those who are there.
 */
export function leadOf(rig: Rig, world: World): Id | undefined {
  const listed = middleOf(listedTargets(rig, world));
  if (listed !== undefined && world.object(listed)) return listed;
  return middleOf(songTargets(rig, world).filter((id) => world.object(id)));
}
