import type { World } from '@sequoia/sdk';
import type { ClipLayer } from '../animation/model';
import type { Stay } from '../animation/stay';
import type { WalkLayer } from '../blocking/model';
import type { CaptureLayer } from '../capture/model';
import type { Body } from '../humanoid/body';
import type { HumanPose } from '../humanoid/human-pose';
import type { DanceLayer, Performer } from '../model';
import type { PoseLayer } from '../pose/model';

/** What one section adds to a pose, as small plain data. The pose itself is worked out only when it is wanted. */
export type Layer = ClipLayer | PoseLayer | CaptureLayer | DanceLayer | WalkLayer;

export interface PoseContext {
  /** For files and objects. The time is the layer's own to carry, as it may come from a nested song. */
  world: World;
  performer: Performer;
  /** At the performer's height. */
  body: Body;
  stay: Stay | null;
  /** How many of `HUMAN_BONES` are wanted. The rest may be left in any state. */
  count: number;
}

/** `pose` holds what lies below. Write the layer over it as at full weight, and leave alone what it doesn't move. */
export type Sampler<Kind> = (layer: Kind, pose: HumanPose, context: PoseContext) => void;
