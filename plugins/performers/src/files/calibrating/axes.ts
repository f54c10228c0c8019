import { Matrix4, Quaternion, Vector3 } from 'three';

/** A rest pose that is this near to an axis, in radians, is meant to be along it. */
const NEAR = 0.45;

function snapped(direction: Vector3): Vector3 {
  const largest = Math.max(...direction.toArray().map(Math.abs));
  const axis = new Vector3(
    ...direction.toArray().map((part) => (Math.abs(part) === largest ? Math.sign(part) : 0)),
  );
  return axis.angleTo(direction) < NEAR ? axis.normalize() : direction;
}

/** The turn that takes `up` to +Y and `left` to +X. */
export function uprightTurn(up: Vector3, left: Vector3): Quaternion {
  const x = left.clone().projectOnPlane(up).normalize();
  return new Quaternion()
    .setFromRotationMatrix(new Matrix4().makeBasis(x, up, x.clone().cross(up)))
    .invert()
    .normalize();
}

/** The same for a skeleton at rest, which keeps whatever slight lean it was built with. */
export function restAxes(up: Vector3, left: Vector3): Quaternion {
  const y = snapped(up);
  return uprightTurn(y, snapped(left.clone().projectOnPlane(y).normalize()));
}
