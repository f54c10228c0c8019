import type { Ticks, World } from '@sequoia/sdk';
import { cameraOf } from './cameras';
import type { RigTypes, RigView } from './handles';

/** What a shot list calls the move of the take's shot at a time. */
export function moveName({ shots }: RigTypes, rig: RigView, world: World, time: Ticks): string | undefined {
  const cut = rig.sections(shots).at(time)?.data;
  const shot = cameraOf(rig.data, cut, world.song.id)?.shot;
  if (!cut || !shot) return undefined;
  const move = cut.move ?? shot.move;
  if (move === 'static' || shot.amount === 0) return !cut.move && shot.path ? 'path' : undefined;
  return move === 'push' && shot.amount < 0 ? 'pull' : move;
}
