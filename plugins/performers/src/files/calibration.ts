import type { Matrix4, Quaternion } from 'three';
import type { Body } from '../humanoid/body';

/** How a file's skeleton relates to the normalised humanoid. It serves a motion that is read and a model that is posed alike. */
export interface Calibration {
  /** Each human bone's node, in the order of `HUMAN_BONES`; −1 where it has none. */
  nodes: readonly number[];
  /** From the file's space to the performer's own, for `body` as it is here: a turn, one scale and a shift. */
  toBody: Matrix4;
  /** Every node's rotation from its parent in the T-pose, whatever pose the file rests in. */
  tPose: readonly Quaternion[];
  /**
   * Each human bone's node's rotation in the performer's space, in the T-pose. In any pose, the node's rotation in
   * that space is the bone's entry in `Joints.rotations` times this.
   */
  tRotations: readonly Quaternion[];
  /** At the size that the file means, as far as that can be told. */
  body: Body;
}
