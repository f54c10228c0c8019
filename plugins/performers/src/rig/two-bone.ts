import { MathUtils, Quaternion, Vector3 } from 'three';
import type { Joints } from '../humanoid/body';
import { PARENTS } from '../humanoid/bones';
import { type HumanPose, of } from '../humanoid/human-pose';
import type { Limb } from './limbs';

const { clamp, degToRad, smoothstep } = MathUtils;

/** The plane of a slight bend is mostly noise. Between these, it takes over from the hinge's own. */
const [SLIGHT, CLEAR] = [degToRad(15), degToRad(35)];
const TIGHTEST = degToRad(170);

const [upper, lower, flex, bend, onward] = [
  new Vector3(),
  new Vector3(),
  new Vector3(),
  new Vector3(),
  new Vector3(),
];
const [was, folded, wanted] = [new Vector3(), new Vector3(), new Vector3()];
const [hinge, swing, turn] = [new Quaternion(), new Quaternion(), new Quaternion()];

/**
 * A hinge moves infinitely fast as it straightens, so the last of the stretch is approached and never met. That
 * begins no sooner than where the limb already is, or a straight one would be bent for nothing.
 */
function eased(distance: number, present: number, full: number, slack: number): number {
  const zone = Math.min(slack * Math.E, full - present);
  if (distance <= full - zone) return distance;
  return zone > 1e-9 ? full - zone * Math.exp((full - zone - distance) / zone) : full;
}

/** Leaves in `bend` the way that the lower bone leans from the upper's line, once the hinge is at `angle`. */
function leanAt(angle: number): void {
  const present = upper.angleTo(lower);
  const trust = smoothstep(present, SLIGHT, CLEAR);
  bend.copy(lower).addScaledVector(upper, -lower.dot(upper));
  // A joint that is locked a little beyond straight must still close the right way.
  bend.addScaledVector(flex, -2 * Math.min(0, bend.dot(flex)) * (1 - trust));
  if (bend.lengthSq() < 1e-12) bend.copy(flex);
  bend.normalize();
  if (angle <= present) return;
  onward.lerpVectors(flex, bend, trust).normalize();
  const along = present * bend.dot(onward);
  const further = Math.sqrt(along ** 2 + angle ** 2 - present ** 2) - along;
  bend.multiplyScalar(present).addScaledVector(onward, further).normalize();
}

/**
 * Brings a wrist or an ankle to `target`, in the performer's space, or points the limb at it if it is out of reach.
 * The limb bends in the plane that it did, and the hand or foot stays turned as it was. `joints` must be those of
 * `pose`, and are kept so as far as the wrist or ankle. At full stretch it may fall short by `slack` metres.
 */
export function solveLimb(pose: HumanPose, joints: Joints, limb: Limb, target: Vector3, slack = 0.003): void {
  const { positions, rotations } = joints;
  const root = of(positions, limb.upper);
  const middle = of(positions, limb.lower);
  const end = of(positions, limb.end);
  const a = upper.subVectors(middle, root).length();
  const b = lower.subVectors(end, middle).length();
  if (a < 1e-6 || b < 1e-6) return;
  upper.divideScalar(a);
  lower.divideScalar(b);
  flex.copy(limb.flexes).applyQuaternion(of(rotations, limb.upper));
  flex.addScaledVector(upper, -flex.dot(upper)).normalize();

  const present = was.subVectors(end, root).length();
  const distance = eased(wanted.subVectors(target, root).length(), present, a + b, slack);
  const angle = Math.min(TIGHTEST, Math.acos(clamp((distance ** 2 - a * a - b * b) / (2 * a * b), -1, 1)));
  leanAt(angle);
  bend.multiplyScalar(Math.sin(angle)).addScaledVector(upper, Math.cos(angle));
  // By way of straight, so that however far the hinge moves it adds no twist.
  hinge.setFromUnitVectors(upper, bend).multiply(turn.setFromUnitVectors(lower, upper));

  folded.copy(upper).multiplyScalar(a).addScaledVector(bend, b).normalize();
  if (present < 1e-6) was.copy(folded);
  if (wanted.lengthSq() < 1e-12) wanted.copy(was);
  swing
    .setFromUnitVectors(was.normalize(), wanted.normalize())
    .multiply(turn.setFromUnitVectors(folded, was));

  middle.copy(root).addScaledVector(upper.applyQuaternion(swing), a);
  end.copy(middle).addScaledVector(bend.applyQuaternion(swing), b);
  of(rotations, limb.upper).premultiply(swing).normalize();
  of(rotations, limb.lower).premultiply(hinge).premultiply(swing).normalize();
  for (let bone = limb.upper; bone <= limb.end; bone++)
    of(pose.rotations, bone)
      .copy(of(rotations, of(PARENTS, bone)))
      .invert()
      .multiply(of(rotations, bone));
}
