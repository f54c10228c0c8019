import { Quaternion, Vector3 } from 'three';
import { HUMAN_BONES, PARENTS } from './bones';
import { type HumanPose, of } from './human-pose';

/** A humanoid's proportions: a T-pose in metres, facing +Z, with the soles at 0 and the hips over the origin. */
export interface Body {
  /** Where each joint is. A bone that the body lacks is at its parent. */
  readonly rest: readonly Vector3[];
  /** A bone that it lacks still turns its children, but doesn't move them. */
  readonly has: readonly boolean[];
  /** To the top of the head. */
  readonly height: number;
}

/** Where each joint is and how it is turned, in the performer's own space. */
export interface Joints {
  readonly positions: readonly Vector3[];
  readonly rotations: readonly Quaternion[];
}

export function createJoints(): Joints {
  return {
    positions: HUMAN_BONES.map(() => new Vector3()),
    rotations: HUMAN_BONES.map(() => new Quaternion()),
  };
}

export function scaledTo(body: Body, height: number): Body {
  return {
    rest: body.rest.map((at) => at.clone().multiplyScalar(height / body.height)),
    has: body.has,
    height,
  };
}

/** Forward kinematics. `count` leaves out the bones from that place on, such as the fingers. */
export function solveJoints(body: Body, pose: HumanPose, into: Joints, count = HUMAN_BONES.length): Joints {
  const { positions, rotations } = into;
  of(positions, 0).copy(pose.hips);
  of(rotations, 0).copy(of(pose.rotations, 0));
  for (let bone = 1; bone < count; bone++) {
    let parent = of(PARENTS, bone);
    of(rotations, bone).multiplyQuaternions(of(rotations, parent), of(pose.rotations, bone));
    while (parent > 0 && !body.has[parent]) parent = of(PARENTS, parent);
    of(positions, bone)
      .subVectors(of(body.rest, bone), of(body.rest, parent))
      .applyQuaternion(of(rotations, parent))
      .add(of(positions, parent));
  }
  return into;
}
