import { VRMLookAtExpressionApplier } from '@pixiv/three-vrm';
import { Group, type Matrix4, type Object3D } from 'three';
import type { Calibration } from '../files/calibration';
import type { ModelFile } from '../files/model-file';
import type { Joints } from '../humanoid/body';
import { BONE } from '../humanoid/bones';
import { type HumanPose, of } from '../humanoid/human-pose';
import type { Puppet } from '../puppet';
import type { Double } from './double';
import { lookWeights } from './gaze';
import { clipFaces, type OwnLayer, playOwnClips } from './own-clips';
import { createSkinBounds } from './skin-bounds';
import { tieStrings } from './strings';

/** How a model is fitted to a performer. Without a calibration it keeps its own skeleton. */
export interface Fit {
  file: ModelFile;
  calibration?: Calibration;
  /** From the file's space to the performer's own, at their height. */
  toPerformer: Matrix4;
}

export interface Avatar extends Pick<Puppet, 'root'> {
  /** `joints` are those of `pose` on the performer's body. */
  strike(pose: HumanPose, joints: Joints): void;
  /** By their places in the `ModelFile`. Each `strike` sets them all afresh. */
  readonly nodes: readonly (Object3D | undefined)[];
  /** For the next `strike`: each track's layers of the model's own clips, and the time for scrolling textures. */
  cue(tracks: readonly (readonly OwnLayer[])[], seconds: number): void;
}

export function createAvatar(double: Double, { file, calibration, toPerformer }: Fit): Avatar {
  const { nodes, face, constraints, original } = double;
  double.rest(file, calibration?.tPose);
  const strings = calibration && tieStrings(double, calibration, toPerformer);
  const root = new Group().add(double.root);
  root.matrixAutoUpdate = false;
  root.matrix.copy(toPerformer);
  root.matrixWorldNeedsUpdate = true;
  const keepBounds = createSkinBounds(double.root, file);
  const looksByShapes =
    original.gaze instanceof VRMLookAtExpressionApplier || !calibration?.body.has[BONE.leftEye];
  const looks = new Map<string, number>();
  let cued: Parameters<Avatar['cue']> = [[], 0];

  return {
    root,
    nodes,
    cue(...next) {
      cued = next;
    },
    strike(pose, joints) {
      const [tracks, seconds] = cued;
      double.rest(file, calibration?.tPose);
      for (const layers of tracks) playOwnClips(file, nodes, layers, strings?.held);
      strings?.pull(joints);
      if (constraints.constraints.size > 0) {
        constraints.update();
        // A constrained node may lie between two human bones.
        strings?.pull(joints);
      }
      if (looksByShapes) lookWeights(original.gaze, of(pose.rotations, BONE.leftEye), looks);
      // A humanoid's pose has the faces of its clips already.
      face.show(pose.face, calibration ? looks : clipFaces(file, tracks, looks));
      double.refresh(seconds);
      keepBounds();
    },
  };
}
