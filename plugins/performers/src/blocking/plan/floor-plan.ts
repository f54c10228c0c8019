import type { Id, Ticks, World } from '@sequoia/sdk';
import type { WindowSelection } from '@sequoia/sdk/view';
import type { PerformerView } from '../../model';
import type { BlockingHandles } from '../handles';
import type { WalkPlan, WalkPoint } from '../model';
import { scheduleOf } from '../schedule';

/** A walk, as the plan draws it. */
export interface DrawnWalk {
  section: Id;
  object: Id;
  color: string;
  start: Ticks;
  plan: WalkPlan;
  points: readonly WalkPoint[];
}

export const castOf = (world: World, { performer }: BlockingHandles): PerformerView[] =>
  world.objects(performer).filter(({ binding }) => binding);

/** Every performer's walks in the cued song. */
export function walksIn(world: World, handles: BlockingHandles): DrawnWalk[] {
  return castOf(world, handles).flatMap(({ id, data, binding }) =>
    (binding?.tracks ?? [])
      .filter(({ type }) => type === handles.blocking.id)
      .flatMap((track) => [...scheduleOf(track, data)])
      .map(([section, { plan, start }]) => ({
        section,
        object: id,
        color: data.color,
        start,
        plan,
        points: plan.points,
      })),
  );
}

export const selectedWalk = (
  walks: readonly DrawnWalk[],
  { sections }: WindowSelection,
): DrawnWalk | undefined => walks.find(({ section }) => section === sections[0]);
