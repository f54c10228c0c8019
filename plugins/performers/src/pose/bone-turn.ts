import type { Vec3 } from '@sequoia/sdk';
import { Euler, type EulerOrder, MathUtils, Quaternion } from 'three';
import type { HumanBone } from '../humanoid/bones';

/** Turns about X, Y and Z for a bone of the middle or the left, in an order that keeps its usual poses clear of gimbal lock. */
function anglesOf(bone: HumanBone, [bend, side, twist]: Vec3): [number, number, number, EulerOrder] {
  if (/Eye/.test(bone)) return [bend, side, twist, 'YXZ'];
  if (/UpperLeg/.test(bone)) return [-bend, twist, side, 'XZY'];
  if (/LowerLeg/.test(bone)) return [bend, twist, side, 'XZY'];
  if (/Foot|Toes/.test(bone)) return [bend, side, twist, 'YXZ'];
  if (/Shoulder|UpperArm/.test(bone)) return [-twist, -bend, side, 'ZYX'];
  if (/LowerArm|Thumb/.test(bone)) return [-twist, /Thumb/.test(bone) ? bend : -bend, side, 'YZX'];
  if (/^left|^right/.test(bone)) return [-twist, -side, -bend, 'XYZ'];
  return [bend, twist, -side, 'YXZ'];
}

/**
 * A bone's rotation for degrees of bend, side and twist. Bend is the way that the joint folds. The right side mirrors
 * the left, so the same numbers on both make a symmetrical pose. The two eyes move together.
 */
export function boneTurn(bone: HumanBone, degrees: Vec3): Quaternion {
  const [x, y, z, order] = anglesOf(bone, degrees);
  const side = bone.startsWith('right') && bone !== 'rightEye' ? -1 : 1;
  const { degToRad } = MathUtils;
  return new Quaternion().setFromEuler(new Euler(degToRad(x), degToRad(side * y), degToRad(side * z), order));
}
