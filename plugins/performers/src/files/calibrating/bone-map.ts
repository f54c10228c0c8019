import { BONE, HUMAN_BONES, type HumanBone, PARENTS, REQUIRED_BONES } from '../../humanoid/bones';
import { of } from '../../humanoid/human-pose';
import type { ModelFile } from '../model-file';
import type { NodeTree } from '../node-tree';

/** By hand: a human bone's node by its name, or null to leave the bone out. */
export type Corrections = Readonly<Partial<Record<HumanBone, string | null>>>;

/**
 * Each human bone's node, or −1, even where they make no humanoid. A correction takes its node from any bone that
 * was recognised there. One that names no node was made for another model, and is passed over.
 */
export function mapBones({ nodes, humanBones }: ModelFile, corrections: Corrections): number[] {
  const chosen = HUMAN_BONES.map((bone) =>
    corrections[bone] ? nodes.findIndex(({ name }) => name === corrections[bone]) : -1,
  );
  return HUMAN_BONES.map((bone, i) => {
    if (of(chosen, i) >= 0 || corrections[bone] === null) return of(chosen, i);
    const node = humanBones[bone] ?? -1;
    return chosen.includes(node) ? -1 : node;
  });
}

/** The nearest bone above one that has a node; −1 for the hips. */
function mappedParent(nodes: readonly number[], bone: number): number {
  let parent = of(PARENTS, bone);
  while (parent >= 0 && of(nodes, parent) < 0) parent = of(PARENTS, parent);
  return parent;
}

/** Why these nodes make no humanoid, if they don't. */
export function faultOf(tree: NodeTree, nodes: readonly number[]): string | undefined {
  const missing = REQUIRED_BONES.filter((bone) => of(nodes, BONE[bone]) < 0);
  if (missing.length > 0) return `its skeleton has no bone for ${missing.join(', ')}`;
  const nameOf = (bone: number): string => `${HUMAN_BONES[bone]} ("${tree.nodes[of(nodes, bone)]?.name}")`;
  for (const [bone, node] of nodes.entries()) {
    if (node < 0 || bone === BONE.hips) continue;
    const [twin, parent] = [nodes.indexOf(node), mappedParent(nodes, bone)];
    if (twin !== bone) return `${HUMAN_BONES[twin]} and ${nameOf(bone)} are the same bone`;
    if (!tree.isUnder(node, of(nodes, parent))) return `${nameOf(bone)} is not under ${nameOf(parent)}`;
  }
  return undefined;
}
