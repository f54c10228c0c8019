import { Quaternion, Vector3 } from 'three';
import type { HumanBone } from '../../humanoid/bones';
import type { Side } from '../recognition/bone-name';
import type { Rig } from './rig';

const DEGREE = Math.PI / 180;
const DOWN = new Vector3(0, -1, 0);
const FORWARD = new Vector3(0, 0, 1);
const BACK = new Vector3(0, 0, -1);

/** Swings a bone the shortest way, so that it points along `direction`. */
function aim(rig: Rig, bone: HumanBone, tip: HumanBone | number | undefined, direction: Vector3): void {
  const along = tip === undefined ? undefined : rig.between(bone, tip);
  if (along && along.length() > 1e-4 * rig.legLength())
    rig.turn(bone, new Quaternion().setFromUnitVectors(along.normalize(), direction));
}

/** The angle about an axis that takes one direction to another. */
function angleAbout(axis: Vector3, from: Vector3, to: Vector3): number {
  const flat = from.clone().projectOnPlane(axis);
  return Math.atan2(flat.clone().cross(to).dot(axis), flat.dot(to));
}

const roll = (rig: Rig, bone: HumanBone, axis: Vector3, angle: number): void =>
  rig.turn(bone, new Quaternion().setFromAxisAngle(axis, angle));

/** Lays a limb along `direction`. If it rests clearly bent, that shows its hinge, which must fold it towards `folds`. */
function straightenLimb(
  rig: Rig,
  [upper, lower, end]: [HumanBone, HumanBone, HumanBone],
  direction: Vector3,
  folds: Vector3,
): void {
  aim(rig, upper, lower, direction);
  const rest = rig.between(lower, end);
  const [bend, angle] = [rest.angleTo(direction), angleAbout(direction, rest, folds)];
  if (bend > 45 * DEGREE || (bend > 20 * DEGREE && Math.abs(angle) < 60 * DEGREE))
    roll(rig, upper, direction, angle);
  aim(rig, lower, end, direction);
}

function straightenArm(rig: Rig, side: Side): void {
  const out = new Vector3(side === 'left' ? 1 : -1, 0, 0);
  const hand: HumanBone = `${side}Hand`;
  straightenLimb(rig, [`${side}UpperArm`, `${side}LowerArm`, hand], out, FORWARD);
  const knuckles = (['Index', 'Middle', 'Ring', 'Little'] as const)
    .map((finger): HumanBone => `${side}${finger}Proximal`)
    .filter((bone) => rig.has(bone));
  const [first, last] = [knuckles[0], knuckles.at(-1)];
  if (first && last && first !== last) {
    const along = knuckles.reduce((sum, bone) => sum.add(rig.between(hand, bone)), new Vector3());
    rig.turn(hand, new Quaternion().setFromUnitVectors(along.normalize(), out));
    // Knuckles slope a little by nature. More than that is a palm that doesn't face down.
    const angle = angleAbout(out, rig.between(last, first), FORWARD);
    if (Math.abs(angle) > 20 * DEGREE) roll(rig, `${side}LowerArm`, out, angle);
  }
  const lay = (bones: HumanBone[], direction: Vector3): void => {
    for (const [i, bone] of bones.entries())
      if (rig.has(bone)) aim(rig, bone, rig.tip(bone, bones[i + 1]), direction);
  };
  for (const finger of ['Index', 'Middle', 'Ring', 'Little'] as const)
    lay([`${side}${finger}Proximal`, `${side}${finger}Intermediate`, `${side}${finger}Distal`], out);
  lay(
    [`${side}ThumbMetacarpal`, `${side}ThumbProximal`, `${side}ThumbDistal`],
    out.clone().add(FORWARD).normalize(),
  );
}

function straightenLeg(rig: Rig, side: Side, stands: boolean): void {
  const foot: HumanBone = `${side}Foot`;
  const toes = rig.tip(foot, `${side}Toes`);
  const toeing = (): Vector3 => (toes === undefined ? FORWARD : rig.between(foot, toes));
  const [flat, aside] = [rig.rotation(foot), Math.abs(toeing().x)];
  straightenLimb(rig, [`${side}UpperLeg`, `${side}LowerLeg`, foot], DOWN, BACK);
  // A model's soles were flat however its legs stood. But CMU's feet are splayed with the legs, and come in with them.
  if (stands || Math.abs(toeing().x) > 0.5 * aside)
    rig.turn(foot, flat.multiply(rig.rotation(foot).invert()));
  const along = toeing();
  if (along.z > 0.3 * along.length()) roll(rig, foot, DOWN, angleAbout(DOWN, along, FORWARD));
}

/**
 * From any upright rest to a T-pose: arms and fingers out, palms down, legs straight and feet forward. The back, the
 * collar bones and the pitch of the feet are the skeleton's own. `stands` is whether it rests with its soles flat.
 */
export function straighten(rig: Rig, stands: boolean): void {
  for (const side of ['left', 'right'] as const) {
    straightenArm(rig, side);
    straightenLeg(rig, side, stands);
  }
}
