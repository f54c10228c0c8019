import type { Object3D } from 'three';
import type { Joints } from './humanoid/body';
import type { HumanPose } from './humanoid/human-pose';

/** What is drawn for a performer: the built-in figure, or a model. */
export interface Puppet {
  /** At the performer's height, in their own space. */
  readonly root: Object3D;
  /** `joints` are those of `pose` on the performer's body. `earlier` gives them as they were a moment ago. */
  strike(pose: HumanPose, joints: Joints, earlier: () => Joints): void;
  dispose(): void;
}
