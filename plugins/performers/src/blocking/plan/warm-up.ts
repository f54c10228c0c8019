import { playingTracks, type Show } from '@sequoia/sdk';
import type { Presenter, PresenterContext } from '@sequoia/sdk/view';
import type { Performer, PerformerState } from '../../model';
import { createStand } from '../../posing/stand';
import type { BlockingHandles } from '../handles';
import type { WalkPlan } from '../model';
import { solved } from '../walk-layer';

const STANDING: WalkPlan = { from: createStand(), points: [], facing: 0, seconds: 1 };

/**
 * Draws nothing, but has the performer's library made if anyone walks in any song. The template of a later song,
 * or of a nested one, comes to be only on air, which is too late.
 */
export const warmUp =
  ({ blocking }: BlockingHandles) =>
  ({ object }: PresenterContext<Performer, PerformerState>): Presenter => {
    let seen: Show['songs'] | undefined;
    let walks = false;
    return {
      update(world) {
        const { songs } = world.show;
        if (songs !== seen)
          walks = songs.some(({ bindings }) =>
            bindings.flatMap(playingTracks).some(({ type }) => type === blocking.id),
          );
        seen = songs;
        if (walks) world.ask(object.id, solved, STANDING);
      },
    };
  };
