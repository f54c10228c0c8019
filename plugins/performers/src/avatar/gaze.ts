import { VRMLookAtBoneApplier, VRMLookAtExpressionApplier, VRMLookAtRangeMap } from '@pixiv/three-vrm';
import { Euler, MathUtils, type Quaternion } from 'three';
import type { Original } from './decode-avatar';

const { DEG2RAD, RAD2DEG } = MathUtils;

/** For a model that doesn't say how far its eyes' blend shapes look. */
const USUAL = new VRMLookAtRangeMap(30, 1);

/** Y is to the model's own left, and X is down. */
const angles = new Euler(0, 0, 0, 'YXZ');

/** From where an eye looks to how far a VRM turns its bone for that, which is not at all if expressions move its eyes. */
export function turnEye(gaze: Original['gaze'], side: 'left' | 'right', turn: Quaternion): Quaternion {
  if (gaze instanceof VRMLookAtExpressionApplier) return turn.identity();
  if (!(gaze instanceof VRMLookAtBoneApplier)) return turn;
  const mapped = (angle: number, less: VRMLookAtRangeMap, more: VRMLookAtRangeMap): number =>
    (more.map(angle * RAD2DEG) - less.map(-angle * RAD2DEG)) * DEG2RAD;
  const { rangeMapHorizontalInner: inner, rangeMapHorizontalOuter: outer } = gaze;
  const { x, y } = angles.setFromQuaternion(turn);
  angles.set(
    mapped(x, gaze.rangeMapVerticalUp, gaze.rangeMapVerticalDown),
    side === 'left' ? mapped(y, inner, outer) : mapped(y, outer, inner),
    0,
  );
  return turn.setFromEuler(angles);
}

/** Sets the weights of the four look expressions for an eye's turn. */
export function lookWeights(gaze: Original['gaze'], turn: Quaternion, into: Map<string, number>): void {
  const ranges = gaze instanceof VRMLookAtExpressionApplier ? gaze : undefined;
  const { x, y } = angles.setFromQuaternion(turn);
  into.set('lookLeft', (ranges?.rangeMapHorizontalOuter ?? USUAL).map(y * RAD2DEG));
  into.set('lookRight', (ranges?.rangeMapHorizontalOuter ?? USUAL).map(-y * RAD2DEG));
  into.set('lookDown', (ranges?.rangeMapVerticalDown ?? USUAL).map(x * RAD2DEG));
  into.set('lookUp', (ranges?.rangeMapVerticalUp ?? USUAL).map(-x * RAD2DEG));
}
