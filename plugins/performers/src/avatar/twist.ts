import { Line3, Quaternion, Vector3 } from 'three';
import type { Joints } from '../humanoid/body';
import { BONE, PARENTS } from '../humanoid/bones';
import { of } from '../humanoid/human-pose';

/** A bone that spreads a limb's twist along it, so that the skin isn't wrung at the joint. */
export interface Twist {
  limb: number;
  /** The hand or foot, whose twist a lower limb takes up. */
  end: number | undefined;
  /** Along the limb, in the T-pose. */
  axis: Vector3;
  /** 0 turns as what is above the limb does, and 1 as its far end. */
  share: number;
}

export interface Candidate {
  name: string;
  /** In the T-pose. */
  at: Vector3;
  /** The nearest human bone above it. */
  under: number;
}

const NAMES = /twist|捩|(?<![a-z])roll(?![a-z])/i;
const CAMEL_CASE = /([a-z])([A-Z])/g;

/** How far from its limb a twist bone may be, in lengths of the limb. */
const FURTHEST = 0.3;

const LIMBS = (['left', 'right'] as const).flatMap((side) => [
  { limb: BONE[`${side}UpperArm`], next: BONE[`${side}LowerArm`], lower: false },
  { limb: BONE[`${side}LowerArm`], next: BONE[`${side}Hand`], lower: true },
  { limb: BONE[`${side}UpperLeg`], next: BONE[`${side}LowerLeg`], lower: false },
  { limb: BONE[`${side}LowerLeg`], next: BONE[`${side}Foot`], lower: true },
]);

/** `rest` has each human bone's place in the T-pose, and `above` gives the nearest one that it hangs from. */
export function findTwists<One extends Candidate>(
  candidates: readonly One[],
  rest: readonly Vector3[],
  above: (bone: number) => number,
): Map<One, Twist> {
  const twists = new Map<One, Twist>();
  for (const candidate of candidates) {
    const { name, at, under } = candidate;
    if (!NAMES.test(name.replace(CAMEL_CASE, '$1 $2'))) continue;
    const [best] = LIMBS.filter(({ limb }) => under === limb || under === above(limb))
      .map(({ limb, next, lower }) => {
        const line = new Line3(of(rest, limb), of(rest, next));
        const share = line.closestPointToPointParameter(at, true);
        const away = line.at(share, new Vector3()).distanceTo(at) / line.distance();
        // A bone at the elbow is as near to both, and is the forearm's.
        const misfit = away + (share > 0.95 ? 0.05 : 0);
        return {
          limb,
          end: lower ? next : undefined,
          axis: line.delta(new Vector3()).normalize(),
          share,
          misfit,
        };
      })
      .filter(({ misfit }) => misfit < FURTHEST)
      .sort((a, b) => a.misfit - b.misfit);
    if (best) twists.set(candidate, best);
  }
  const all = [...twists.values()];
  for (const twist of all) {
    const alone = all.every((other) => other === twist || other.limb !== twist.limb);
    // Some riggers leave a limb's one twist bone at its joint, where its place says nothing of its share.
    if (alone && twist.share < 0.1) twist.share = 0.5;
  }
  return twists;
}

const turn = new Quaternion();

/** How far a bone is turned from its parent about an axis, from −π to π. */
function twistOf({ rotations }: Joints, bone: number, axis: Vector3): number {
  const { x, y, z, w } = turn
    .copy(of(rotations, of(PARENTS, bone)))
    .invert()
    .multiply(of(rotations, bone));
  return 2 * Math.atan2((x * axis.x + y * axis.y + z * axis.z) * (w < 0 ? -1 : 1), Math.abs(w));
}

/** The twist bone's turn from the T-pose, in the performer's space. */
export function twistRotation(
  { limb, end, axis, share }: Twist,
  joints: Joints,
  into: Quaternion,
): Quaternion {
  const taken = end === undefined ? 0 : share * twistOf(joints, end, axis);
  const angle = taken - (1 - share) * twistOf(joints, limb, axis);
  return into.setFromAxisAngle(axis, angle).premultiply(of(joints.rotations, limb));
}
