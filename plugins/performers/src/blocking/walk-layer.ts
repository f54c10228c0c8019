import { defineQuery, type Query, type World } from '@sequoia/sdk';
import { legLength } from '../animation/sample-clip';
import type { Performer } from '../model';
import type { Sampler } from '../posing/layer';
import { bodyOf } from '../posing/performer-body';
import { createStand } from '../posing/stand';
import { FRAME, LEG } from './library/frame';
import { stockOf } from './library/library-of';
import { SolvedWalk } from './matching/solved-walk';
import type { WalkLayer, WalkPlan } from './model';
import { routeOf } from './route/route';
import { strikeFrame } from './strike-frame';

/** How long a performer's legs are on the stage, over the library's. Nobody is taken to be smaller than a doll. */
export function sizeOnStage(performer: Performer, world: World): number {
  return Math.max(0.05, (legLength(bodyOf(performer, world)) * performer.scale[2]) / LEG);
}

/** Several for a plan, as performers of different sizes may play one nested song from one mark. */
const walks = new WeakMap<WalkPlan, SolvedWalk[]>();
const KEPT = 8;

export function solvedWalk(plan: WalkPlan, performer: Performer, world: World): SolvedWalk {
  const { library } = stockOf(performer.walkFiles, world);
  const size = sizeOnStage(performer, world);
  const known = walks.get(plan) ?? [];
  for (const walk of known) if (walk.library === library && walk.size === size) return walk;
  const walk = new SolvedWalk(routeOf(plan), library, size);
  walks.set(plan, [walk, ...known].slice(0, KEPT));
  return walk;
}

/** The view entry has its own copy of this module. By asking, it shares the library and what was solved ahead. */
export const solved: Query<[plan: WalkPlan], SolvedWalk> = defineQuery('performers.solvedWalk');

const frame = new Float32Array(FRAME);
const origin = createStand();

/** The performer's own space goes along the route, so the pose is what the solved walk adds to that. */
export const sampleWalk: Sampler<WalkLayer> = ({ object, plan, seconds }, pose, { body, world }) => {
  const walk = world.ask(object, solved, plan);
  if (walk) strikeFrame(walk.frameAt(seconds, frame), walk.goalAt(seconds, origin), body, pose);
};
