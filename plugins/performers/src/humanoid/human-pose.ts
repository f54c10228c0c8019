import { Quaternion, Vector3 } from 'three';
import type { Body } from './body';
import { BONE, HUMAN_BONES } from './bones';

/**
 * A pose of any humanoid, in the normalised form of VRM 1.0: with every rotation at identity it is a T-pose, palms
 * down, facing +Z with its own left on +X. So each bone's axes at rest are the performer's.
 */
export interface HumanPose {
  /** Each bone's, from its parent's, in the order of `HUMAN_BONES`. */
  readonly rotations: readonly Quaternion[];
  /** Metres, in the performer's own space, whose origin is on the floor. */
  readonly hips: Vector3;
  /** Weights from 0 to 1, under VRM 1.0's names (`happy`, `aa`, `blinkLeft`) or those of a model's own blend shapes. */
  readonly face: Map<string, number>;
}

export function createPose(): HumanPose {
  return { rotations: HUMAN_BONES.map(() => new Quaternion()), hips: new Vector3(), face: new Map() };
}

/** One bone's entry in a list that has them all. */
export const of = <Entry>(list: readonly Entry[], bone: number): Entry => list[bone] as Entry;

export function setTPose(pose: HumanPose, body: Body): HumanPose {
  for (const rotation of pose.rotations) rotation.identity();
  pose.hips.copy(of(body.rest, BONE.hips));
  pose.face.clear();
  return pose;
}

/** Of the first `count` bones, as is `blendPose`. */
export function copyPose(into: HumanPose, from: HumanPose, count: number): HumanPose {
  for (let bone = 0; bone < count; bone++) of(into.rotations, bone).copy(of(from.rotations, bone));
  into.hips.copy(from.hips);
  into.face.clear();
  for (const [name, weight] of from.face) into.face.set(name, weight);
  return into;
}

/** Takes a pose part of the way to another, each bone by the short way round. */
export function blendPose(pose: HumanPose, towards: HumanPose, amount: number, count: number): HumanPose {
  for (let bone = 0; bone < count; bone++)
    of(pose.rotations, bone).slerp(of(towards.rotations, bone), amount);
  pose.hips.lerp(towards.hips, amount);
  const { face } = pose;
  for (const [name, weight] of face) face.set(name, weight * (1 - amount));
  for (const [name, weight] of towards.face) face.set(name, (face.get(name) ?? 0) + weight * amount);
  return pose;
}
