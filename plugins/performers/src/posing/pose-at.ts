import { beatAt, type Ticks, type World } from '@sequoia/sdk';
import { moveTo } from '../animation/stay';
import { strikeLive } from '../capture/sample-capture';
import { HUMAN_BONES } from '../humanoid/bones';
import { blendPose, copyPose, createPose, type HumanPose } from '../humanoid/human-pose';
import type { PerformerState, PerformerView } from '../model';
import { strikeDance } from '../motion/dance-layer';
import { applyContacts } from '../rig/contacts';
import type { Layer, PoseContext, Sampler } from './layer';
import { bodyOf } from './performer-body';
import { SAMPLERS } from './samplers';

const below = createPose();
const over = createPose();

const sample = (layer: Layer, pose: HumanPose, context: PoseContext): void =>
  (SAMPLERS[layer.kind] as Sampler<Layer>)(layer, pose, context);

/** `Σ weight·layer + below·(1 − Σ weight)`, for the layers of one track. */
function mixOver(pose: HumanPose, layers: readonly Layer[], context: PoseContext): void {
  const { count } = context;
  let total = 1;
  for (const { weight } of layers) total -= weight;
  total = Math.max(0, total);
  copyPose(below, pose, count);
  for (const layer of layers) {
    if (layer.weight <= 0) continue;
    total += layer.weight;
    sample(layer, copyPose(over, below, count), context);
    if (layer.weight >= total) copyPose(pose, over, count);
    else blendPose(pose, over, layer.weight / total, count);
  }
}

/** All that moves a performer but the rig. */
function motionAt(
  object: PerformerView,
  state: Readonly<PerformerState>,
  world: World,
  time: Ticks,
  into: HumanPose,
  count: number,
): HumanPose {
  const context: PoseContext = {
    world,
    performer: object.data,
    body: bodyOf(object.data, world),
    stay: state.stay,
    count,
  };
  strikeDance(into, context, state.steps, beatAt(world.song.tempo, Math.max(0, time)));
  if (state.stay) moveTo(into, state.stay.footing, context.body);
  for (const layers of state.motion) mixOver(into, layers, context);
  strikeLive(into, object, context, time);
  return into;
}

/**
 * A performer's pose as queries see it, which is without look-at and springs. `state` is that of `time`: the
 * object's own for the present, and `stateAt` for any other. A `count` of `FIRST_FINGER` spares the fingers, which
 * are over half of the bones.
 */
export function poseAt(
  object: PerformerView,
  state: Readonly<PerformerState>,
  world: World,
  time: Ticks,
  into: HumanPose,
  count = HUMAN_BONES.length,
): HumanPose {
  motionAt(object, state, world, time, into, count);
  if (state.contacts.length > 0) applyContacts(into, { object, state }, world, time, motionAt);
  return into;
}
