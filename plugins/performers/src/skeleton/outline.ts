import { Matrix4, type Quaternion, Vector3 } from 'three';

import type { ModelFile } from '../files/model-file';
import { NodeTree } from '../files/node-tree';
import { of } from '../humanoid/human-pose';

/** A file's nodes as a user goes through them. */
export interface Outline {
  /** Depth first, so each node comes just before all that hangs from it. */
  order: readonly number[];
  depths: readonly number[];
  named: ReadonlyMap<string, number>;
  /** At rest, and shared: leave it so. */
  tree: NodeTree;
}

const outlines = new WeakMap<ModelFile, Outline>();

export function outlineOf(file: ModelFile): Outline {
  const known = outlines.get(file);
  if (known) return known;
  const tree = new NodeTree(file.nodes);
  const order: number[] = [];
  const depths: number[] = [];
  const visit = (node: number, depth: number): void => {
    order.push(node);
    depths[node] = depth;
    for (const child of of(tree.children, node)) visit(child, depth + 1);
  };
  for (const node of tree.order) if (tree.parent(node) < 0) visit(node, 0);
  const outline = { order, depths, tree, named: new Map(file.nodes.map(({ name }, node) => [name, node])) };
  outlines.set(file, outline);
  return outline;
}

/** −1 if the file has no such node. */
export const nodeNamed = (file: ModelFile, name: string | undefined): number =>
  (name === undefined ? undefined : outlineOf(file).named.get(name)) ?? -1;

/** A node, its parent, and so on to the top. Empty for a node that the file lacks. */
export const lineOf = (file: ModelFile, node: number): number[] =>
  file.nodes[node] ? outlineOf(file).tree.path(node).reverse() : [];

/** Where every node is: as the file has it, or with other rotations and in another space. */
export function restMatrices(
  file: ModelFile,
  posed?: { toBody: Matrix4; rotations: readonly Quaternion[] },
): Matrix4[] {
  const { order, tree } = outlineOf(file);
  const matrices = file.nodes.map(() => new Matrix4());
  const top = posed?.toBody ?? new Matrix4();
  for (const node of order) {
    const { parent, scale } = of(file.nodes, node);
    of(matrices, node)
      .compose(of(tree.positions, node), of((posed ?? tree).rotations, node), new Vector3(...scale))
      .premultiply(matrices[parent] ?? top);
  }
  return matrices;
}
