import { Matrix4, Quaternion, Vector3 } from 'three';
import type { FileClip } from '../model-file';
import type { Rig } from './rig';
import { survey } from './survey';

/** In radians: a rest pose that leans or is turned by less than this is meant to be square. */
const [LEAN, TURN] = [0.45, 0.09];

const Y = new Vector3(0, 1, 0);

function nearestAxis(direction: Vector3): Vector3 {
  const sizes = direction.toArray().map(Math.abs);
  const axis = sizes.indexOf(Math.max(...sizes));
  return new Vector3().setComponent(axis, direction.getComponent(axis) < 0 ? -1 : 1);
}

function snapped(direction: Vector3, within: number): Vector3 {
  const axis = nearestAxis(direction);
  return axis.angleTo(direction) < within ? axis : direction;
}

/** The turn that takes `up` to +Y and `left` to +X. */
function uprightTurn(up: Vector3, left: Vector3): Quaternion {
  const x = left.clone().projectOnPlane(up).normalize();
  const basis = new Matrix4().makeBasis(x, up, x.clone().cross(up));
  return new Quaternion().setFromRotationMatrix(basis).invert().normalize();
}

/** The turn that stands a skeleton up and faces it forward as it is posed, with whatever slight lean it was built with. */
export function standingTurn(rig: Rig): Quaternion {
  const up = snapped(rig.upward(), LEAN);
  return uprightTurn(up, snapped(rig.leftward().projectOnPlane(up).normalize(), TURN));
}

/**
 * The same for the world that a motion plays in, whose axes are exact however its skeleton rests. Up is +Y if it is
 * so either at rest or in the clips, as a dancer may lie on the floor, and a rest pose on its back.
 */
export function worldTurn(rig: Rig, clips: readonly FileClip[]): Quaternion {
  const atRest = nearestAxis(rig.upward());
  const seen = atRest.equals(Y) ? [] : survey(rig, clips, (posed) => posed.upward());
  const moving = nearestAxis(seen.reduce((sum, up) => sum.add(up), new Vector3()));
  const up = moving.equals(Y) ? Y : atRest;
  const left = rig.leftward().projectOnPlane(up);
  return uprightTurn(up, left.length() > 0.1 ? nearestAxis(left) : new Vector3(up.y, up.z, up.x));
}
