import { Line3, Vector3 } from 'three';
import type { Body } from '../humanoid/body';
import { BONE, type HumanBone } from '../humanoid/bones';
import { of } from '../humanoid/human-pose';

/** A sphere is a capsule whose ends meet. */
export interface Capsule {
  shape: 'capsule';
  /** The file's node that carries it. */
  node: number;
  at: Vector3;
  tail: Vector3;
  radius: number;
  inside: boolean;
}

/** In the T-pose and the performer's space, at the model's own size. */
export type Collider = Capsule | { shape: 'plane'; node: number; at: Vector3; normal: Vector3 };

/** From one joint to the next, with a radius as a share of that length. */
const LIMBS = (['left', 'right'] as const).flatMap((side): [HumanBone, HumanBone, number][] => [
  [`${side}UpperLeg`, `${side}LowerLeg`, 0.18],
  [`${side}LowerLeg`, `${side}Foot`, 0.12],
  [`${side}UpperArm`, `${side}LowerArm`, 0.17],
  [`${side}LowerArm`, `${side}Hand`, 0.14],
]);

/** A head, a neck, shoulders, a trunk and limbs, guessed from where the joints are. `nodes` has each human bone's node. */
export function bodyColliders({ rest, height }: Body, nodes: readonly number[]): Capsule[] {
  const joint = (bone: HumanBone): Vector3 => of(rest, BONE[bone]);
  const capsule = (bone: HumanBone, at: Vector3, tail: Vector3, radius: number): Capsule => ({
    shape: 'capsule',
    node: of(nodes, BONE[bone]),
    at,
    tail,
    radius,
    inside: false,
  });
  const between = (a: HumanBone, b: HumanBone): Vector3 => joint(a).clone().lerp(joint(b), 0.5);
  const skull = Math.max(0, height - joint('head').y) / 2;
  const face = joint('head')
    .clone()
    .setY(joint('head').y + skull);
  const girth = joint('leftUpperArm').distanceTo(joint('rightUpperArm')) * 0.36;
  const breast = between('leftUpperArm', 'rightUpperArm');
  breast.y -= girth * 0.7;
  const waist = joint('spine').clone().lerp(breast, 0.4);
  const chest = (['upperChest', 'chest'] as const).find((bone) => of(nodes, BONE[bone]) >= 0) ?? 'spine';
  return [
    capsule('head', face, face, skull * 0.9),
    capsule(chest, breast, joint('head'), girth * 0.4),
    capsule(chest, joint('leftUpperArm'), joint('rightUpperArm'), girth * 0.4),
    capsule(chest, waist, breast, girth),
    capsule('hips', between('leftUpperLeg', 'rightUpperLeg'), waist, girth),
    ...LIMBS.map(([from, to, share]) =>
      capsule(from, joint(from), joint(to), joint(from).distanceTo(joint(to)) * share),
    ),
  ];
}

/** How far a point is from a capsule's axis. */
export function distanceToAxis({ at, tail }: Capsule, point: Vector3): number {
  return point.distanceTo(
    at.equals(tail) ? at : new Line3(at, tail).closestPointToPoint(point, true, new Vector3()),
  );
}
