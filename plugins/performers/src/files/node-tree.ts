import { Matrix4, Quaternion, Vector3 } from 'three';
import { of } from '../humanoid/human-pose';
import { MAX_DEPTH } from './limits';
import type { FileNode } from './model-file';

/** A file's nodes as a hierarchy, in a pose that starts as their rest and may be changed. */
export class NodeTree {
  readonly children: number[][];
  /** Parents before their children. */
  readonly order: number[] = [];
  /** Each node's, from its parent. */
  readonly positions: Vector3[];
  readonly rotations: Quaternion[];
  readonly scales: Vector3[];

  /** Throws if they are no hierarchy. */
  constructor(readonly nodes: readonly FileNode[]) {
    this.children = nodes.map(() => []);
    for (const [node, { parent }] of nodes.entries()) (this.children[parent] ?? this.order).push(node);
    const depths = nodes.map(() => 0);
    for (const node of this.order) {
      depths[node] = (depths[this.parent(node)] ?? 0) + 1;
      if (of(depths, node) > MAX_DEPTH) throw new Error(`its nodes are nested more than ${MAX_DEPTH} deep`);
      this.order.push(...of(this.children, node));
    }
    if (this.order.length < nodes.length) throw new Error('some of its nodes are their own ancestors');
    this.positions = nodes.map(({ position }) => new Vector3(...position));
    this.rotations = nodes.map(({ rotation }) => new Quaternion(...rotation));
    this.scales = nodes.map(({ scale }) => new Vector3(...scale));
  }

  parent(node: number): number {
    return this.nodes[node]?.parent ?? -1;
  }

  /** From the top down to the node itself, or from just beneath `below`. */
  path(node: number, below = -1): number[] {
    const path: number[] = [];
    for (let at = node; at >= 0 && at !== below; at = this.parent(at)) path.push(at);
    return path.reverse();
  }

  isUnder(node: number, ancestor: number): boolean {
    for (let at = this.parent(node); at >= 0; at = this.parent(at)) if (at === ancestor) return true;
    return false;
  }

  /** The lowest node that is, or is above, each of them; −1 if there is none. */
  fork(...nodes: number[]): number {
    const [first = [], ...others] = nodes.map((node) => this.path(node));
    return first.findLast((node, depth) => others.every((path) => path[depth] === node)) ?? -1;
  }

  /** All that lies beneath a node, the nearest first. */
  under(node: number): number[] {
    const found = [...(this.children[node] ?? [])];
    for (const next of found) found.push(...of(this.children, next));
    return found;
  }

  /** From the node's space to the file's. */
  matrix(node: number): Matrix4 {
    const [matrix, step] = [new Matrix4(), new Matrix4()];
    for (let at = node; at >= 0; at = this.parent(at))
      matrix.premultiply(step.compose(of(this.positions, at), of(this.rotations, at), of(this.scales, at)));
    return matrix;
  }

  /** In the file's space. */
  place(node: number): Vector3 {
    const place = new Vector3();
    for (let at = node; at >= 0; at = this.parent(at))
      place.multiply(of(this.scales, at)).applyQuaternion(of(this.rotations, at)).add(of(this.positions, at));
    return place;
  }

  /** In the file's space. */
  rotation(node: number): Quaternion {
    const rotation = new Quaternion();
    for (let at = node; at >= 0; at = this.parent(at)) rotation.premultiply(of(this.rotations, at));
    return rotation;
  }

  /** Turns a node, with all beneath it, by a rotation in the file's space. */
  turn(node: number, by: Quaternion): void {
    const above = this.rotation(this.parent(node));
    of(this.rotations, node).premultiply(above.clone().invert().multiply(by).multiply(above)).normalize();
  }
}
