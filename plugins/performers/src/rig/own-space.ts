import type { Place } from '@sequoia/sdk';
import { Quaternion, Vector3 } from 'three';

const turn = new Quaternion();
const part = new Vector3();

/** Takes a point on the stage into an object's own space, in place. False if it has none, being scaled to nothing. */
export function intoOwnSpace({ position, rotation, scale }: Place, point: Vector3): boolean {
  point
    .sub(part.fromArray(position))
    .applyQuaternion(turn.fromArray(rotation).invert())
    .divide(part.fromArray(scale));
  return Number.isFinite(point.lengthSq());
}
