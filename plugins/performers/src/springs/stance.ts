import type { Place } from '@sequoia/sdk';
import { Quaternion, Vector3 } from 'three';
import type { Joints } from '../humanoid/body';
import { of } from '../humanoid/human-pose';

/** All that stirs springs at one instant: where the performer stands, and the joints of a plan's anchors. */
export interface Stance {
  readonly position: Vector3;
  readonly rotation: Quaternion;
  readonly scale: Vector3;
  readonly joints: Joints;
}

export function createStance(length: number): Stance {
  return {
    position: new Vector3(),
    rotation: new Quaternion(),
    scale: new Vector3(),
    joints: {
      positions: Array.from({ length }, () => new Vector3()),
      rotations: Array.from({ length }, () => new Quaternion()),
    },
  };
}

export function setStance(
  into: Stance,
  place: Omit<Place, 'visible'>,
  { positions, rotations }: Joints,
): Stance {
  into.position.fromArray(place.position);
  into.rotation.set(...place.rotation);
  into.scale.fromArray(place.scale);
  for (let bone = 0; bone < positions.length; bone++) {
    of(into.joints.positions, bone).copy(of(positions, bone));
    of(into.joints.rotations, bone).copy(of(rotations, bone));
  }
  return into;
}

export function copyStance(into: Stance, { position, rotation, scale, joints }: Stance): void {
  setStance(
    into,
    { position: position.toArray(), rotation: rotation.toArray(), scale: scale.toArray() },
    joints,
  );
}

export function mixStances(into: Stance, a: Stance, b: Stance, share: number): Stance {
  into.position.lerpVectors(a.position, b.position, share);
  into.rotation.slerpQuaternions(a.rotation, b.rotation, share);
  into.scale.lerpVectors(a.scale, b.scale, share);
  const { positions, rotations } = into.joints;
  for (let bone = 0; bone < positions.length; bone++) {
    of(positions, bone).lerpVectors(of(a.joints.positions, bone), of(b.joints.positions, bone), share);
    of(rotations, bone).slerpQuaternions(of(a.joints.rotations, bone), of(b.joints.rotations, bone), share);
  }
  return into;
}

export function sameStance(a: Stance, b: Stance): boolean {
  return (
    a.position.equals(b.position) &&
    a.rotation.equals(b.rotation) &&
    a.scale.equals(b.scale) &&
    a.joints.positions.every((position, bone) => position.equals(of(b.joints.positions, bone))) &&
    a.joints.rotations.every((rotation, bone) => rotation.equals(of(b.joints.rotations, bone)))
  );
}
