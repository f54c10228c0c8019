import { Vector3 } from 'three';
import type { HumanBone } from '../../humanoid/bones';
import { of } from '../../humanoid/human-pose';
import type { FileNode, ModelFile } from '../model-file';
import type { Part, Side } from './bone-name';
import { fingersOf } from './fingers';
import { namedLimbs } from './named-limbs';
import { shapedLimbs } from './shaped-limbs';
import { type Limb, type Limbs, Skeleton } from './skeleton';

type Found = ModelFile['humanBones'];

const SIDES = ['left', 'right'] as const;

const isWhole = ({ upper, lower, end }: Limb): boolean => ![upper, lower, end].includes(undefined);
const topsOf = (limbs: Limb[]): number[] =>
  limbs.flatMap(({ upper, lower, end }) => upper ?? lower ?? end ?? []);

/** Where a pair of limbs leaves the trunk. */
function forkOf(skeleton: Skeleton, limbs: Limb[]): number | undefined {
  const tops = topsOf(limbs);
  const isTrunk = (node: number): boolean => !tops.includes(node) && !skeleton.name(node).side;
  const fork = skeleton.fork(...tops);
  return tops.length > 1 && fork >= 0 ? fork : skeleton.path(fork).findLast(isTrunk);
}

const findPart = (skeleton: Skeleton, among: number[], part: Part, side?: Side): number | undefined =>
  among.find(
    (node) => skeleton.isBone(node) && skeleton.name(node).part === part && skeleton.name(node).side === side,
  );

/** Without a name, it is where the line that rises most straight from the chest branches or ends. */
function shapedHead(skeleton: Skeleton, chest: number, hips: number, arms: Limb[]): number | undefined {
  const up = skeleton.at(chest).clone().sub(skeleton.at(hips)).normalize();
  const rise = (node: number): number =>
    skeleton.at(node).clone().sub(skeleton.at(chest)).normalize().dot(up);
  const inArms = topsOf(arms).flatMap((top) => skeleton.path(top));
  const bonesUnder = (node: number): number[] =>
    of(skeleton.children, node).filter(
      (child) => skeleton.isBone(child) && !skeleton.name(child).side && !inArms.includes(child),
    );
  const line = bonesUnder(chest)
    .sort((a, b) => rise(b) - rise(a))
    .slice(0, 1);
  for (const node of line) if (bonesUnder(node).length === 1) line.push(...bonesUnder(node));
  // Only Rigify, which calls them all spine, has two bones in the neck. Elsewhere a third is the top of the head.
  return line.slice(0, line[2] !== undefined && skeleton.name(line[2]).part === 'spine' ? 3 : 2).at(-1);
}

function trunkOf(skeleton: Skeleton, { arms, legs }: Limbs): Found {
  const [seat, yoke] = [forkOf(skeleton, legs), forkOf(skeleton, arms)];
  const named = findPart(skeleton, yoke === undefined ? skeleton.order : skeleton.under(yoke), 'head');
  const top = named ?? yoke;
  const base = seat === undefined || top === undefined ? seat : skeleton.fork(seat, top);
  if (base === undefined || base < 0)
    return { hips: findPart(skeleton, skeleton.order, 'hips'), head: named };
  // 3ds Max hangs the legs from the first bone of the spine.
  const hips =
    (skeleton.name(base).part === 'spine'
      ? findPart(
          skeleton,
          [skeleton.parent(base)].filter((node) => node >= 0),
          'hips',
        )
      : undefined) ?? base;
  const head = named ?? (yoke === undefined ? undefined : shapedHead(skeleton, yoke, hips, arms));
  const line = skeleton
    .path(head ?? yoke ?? base, base)
    .filter((node) => node !== head && skeleton.isBone(node));
  const isNeck = (node: number): boolean =>
    skeleton.name(node).part === 'neck' || (yoke !== undefined && skeleton.isUnder(node, yoke));
  const back = line.filter((node) => !isNeck(node));
  const necks = line.filter(isNeck);
  if (back.length === 0 && hips !== base) back.push(base);
  const face = head === undefined ? [] : skeleton.under(head);
  return {
    hips,
    spine: back[0],
    chest: back.length > 1 ? back[Math.floor(back.length / 2)] : undefined,
    upperChest: back.length > 2 ? back.at(-1) : undefined,
    neck: findPart(skeleton, necks, 'neck') ?? necks[0],
    head,
    jaw: findPart(skeleton, face, 'jaw'),
    leftEye: findPart(skeleton, face, 'eye', 'left'),
    rightEye: findPart(skeleton, face, 'eye', 'right'),
  };
}

/** Its back lies across its legs, and its arms go down to the same floor. */
function isOnAllFours(skeleton: Skeleton, { arms, legs }: Limbs): boolean {
  const middle = (limbs: Limb[], joint: 'upper' | 'end'): Vector3 =>
    limbs.reduce((sum, limb) => sum.addScaledVector(skeleton.at(limb[joint] ?? 0), 0.5), new Vector3());
  const [hips, shoulders] = [middle(legs, 'upper'), middle(arms, 'upper')];
  const down = middle(legs, 'end').sub(hips);
  const reach = middle(arms, 'end').sub(shoulders);
  const across = Math.abs(shoulders.sub(hips).angleTo(down) - Math.PI / 2) < Math.PI / 5;
  return across && reach.angleTo(down) < Math.PI / 4 && reach.length() > 0.4 * down.length();
}

/** The human bones among a file's nodes: by their names, or failing that by the skeleton's shape. */
export function recogniseBones(nodes: readonly FileNode[]): Found {
  const skeleton = new Skeleton(nodes);
  const named = namedLimbs(skeleton);
  const all = ({ arms, legs }: Limbs): Limb[] => [...arms, ...legs];
  // If names tell most of it, what they leave out is missing, and the shape would only find something else.
  const limbs = all(named).filter(isWhole).length > 2 ? named : (shapedLimbs(skeleton) ?? named);
  if (all(limbs).every(isWhole) && isOnAllFours(skeleton, limbs)) return {};
  const found = trunkOf(skeleton, limbs);
  for (const [i, side] of SIDES.entries()) {
    const [arm, leg] = [of(limbs.arms, i), of(limbs.legs, i)];
    found[`${side}Shoulder`] = arm.root;
    found[`${side}UpperArm`] = arm.upper;
    found[`${side}LowerArm`] = arm.lower;
    found[`${side}Hand`] = arm.end;
    found[`${side}UpperLeg`] = leg.upper;
    found[`${side}LowerLeg`] = leg.lower;
    found[`${side}Foot`] = leg.end;
    found[`${side}Toes`] = leg.toes;
    if (arm.end !== undefined) Object.assign(found, fingersOf(skeleton, arm.end, side));
  }
  for (const bone of Object.keys(found) as HumanBone[]) if (found[bone] === undefined) delete found[bone];
  return found;
}
