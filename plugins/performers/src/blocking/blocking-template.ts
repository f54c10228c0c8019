import {
  type ActiveSection,
  type EvalTemplate,
  EvalType,
  sectionIndex,
  type TemplateContext,
  TICKS_PER_SECOND,
} from '@sequoia/sdk';
import { MARK } from '../animation/footing';
import { middleOf, stayAt } from '../animation/stay';
import type { Performer, PerformerState } from '../model';
import { createStand, wrapped } from '../posing/stand';
import { stockOf } from './library/library-of';
import type { Walk, WalkLayer } from './model';
import { routeOf, standAt } from './route/route';
import { type Scheduled, scheduleOf } from './schedule';
import { solvedWalk } from './walk-layer';

/** Frames solved at each step of playing: a second of walking, in well under a millisecond. */
const SOLVED_AHEAD = 30;

const stand = createStand();

/**
 * The state follows the route, and stays where the last walk arrived. That takes no solving, which only a pose
 * needs: it is done a little at a time ahead of the playhead, and after a seek as far as it must be.
 */
export function createBlockingTemplate(): EvalTemplate<Walk, PerformerState> {
  let context: TemplateContext<PerformerState>;
  let active: readonly ActiveSection<Walk>[] = [];

  function prepare(performer: Performer, type: EvalType, ...walks: (Scheduled | undefined)[]): void {
    // From the moment that the song is cued, so that the first walk doesn't wait for the library.
    stockOf(performer.walkFiles, context.world);
    if (type !== EvalType.Play) return;
    for (const walk of walks) if (walk) solvedWalk(walk.plan, performer, context.world).solve(SOLVED_AHEAD);
  }

  return {
    initTemplate(given) {
      context = given;
    },
    setTemplateSource(sections) {
      active = sections;
    },
    evaluate(_from, to, type) {
      const { state, track, object } = context;
      const performer = object.data as Performer;
      const index = sectionIndex(track);
      const started = index.lastStarted(to);
      const schedule = scheduleOf(track, performer);
      const latest = schedule.get(index.sections[Math.max(0, started)]?.id ?? '');
      if (!latest) return;
      prepare(performer, type, latest, latest.after);
      if (started < 0) return;
      // A walk takes the performer's own space along, so they end at its origin wherever a clip had left them.
      const decisive = to >= middleOf(latest) ? latest : latest.before;
      if (decisive) stayAt(state, MARK, to - middleOf(decisive));

      let { x, z, yaw } = latest.arrival;
      const layers: WalkLayer[] = [];
      let counted: Scheduled | undefined;
      for (const { id, weight } of active) {
        const walk = schedule.get(id);
        if (!walk) continue;
        const seconds = (to - walk.start) / TICKS_PER_SECOND;
        layers.push({ kind: 'walk', weight, object: object.id, plan: walk.plan, seconds });
        if (walk === counted) continue;
        counted = walk;
        // What each walk has still to go, so that nothing jumps where two overlap.
        standAt(routeOf(walk.plan), seconds, stand);
        x += stand.x - walk.arrival.x;
        z += stand.z - walk.arrival.z;
        yaw += wrapped(stand.yaw - walk.arrival.yaw);
      }
      state.position = [x, state.position[1], z];
      state.rotation = [0, Math.sin(yaw / 2), 0, Math.cos(yaw / 2)];
      if (layers.length > 0) state.motion = [...state.motion, layers];
    },
  };
}
