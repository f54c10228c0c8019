import type { World } from '@sequoia/sdk';
import type { RigView } from './handles';
import { canRehearse } from './sources/source-of';
import { substitutions } from './stand-ins/stand-ins';

/** What outlasts the night that it was set for, and must not be forgotten before the next. */
export function rigProblem(rig: RigView, world: World): string | undefined {
  const notes = substitutions(rig).map(({ out, by }) =>
    world.t('{0} stands in for {1}', by.shot.name, out.shot.name),
  );
  if (rig.live.rehearsing && canRehearse(rig, world))
    notes.push(world.t('Rehearsal videos are shown in place of live cameras'));
  return notes.length > 0 ? notes.join('; ') : undefined;
}
