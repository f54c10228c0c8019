import type { Vector3 } from 'three';
import { of } from '../../humanoid/human-pose';
import type { FileNode } from '../model-file';
import { NodeTree } from '../node-tree';
import { type BoneName, parseBoneName } from './bone-name';
import { deforms, isRigify } from './rigify';

/** A file's nodes with what their names say. */
export class Skeleton extends NodeTree {
  private readonly names: BoneName[];
  private readonly places: Vector3[] = [];
  /** Whether each node is a joint or lies above one. Where there is no skin, any node may be a bone. */
  private readonly bones: boolean[];

  constructor(nodes: readonly FileNode[]) {
    super(nodes);
    this.names = nodes.map(({ name }) => parseBoneName(name));
    const skinless = !nodes.some(({ joint }) => joint);
    this.bones = nodes.map(({ joint }) => joint || skinless);
    for (const node of this.order.toReversed())
      if (this.bones[node] && this.parent(node) >= 0) this.bones[this.parent(node)] = true;
    // Its controls have the names of limbs too.
    if (isRigify(nodes)) this.bones = this.bones.map((bone, node) => bone && deforms(of(nodes, node)));
  }

  name(node: number): BoneName {
    return of(this.names, node);
  }

  /** Whether it may be one of a humanoid's. */
  isBone(node: number): boolean {
    return this.bones[node] === true && !this.name(node).helper;
  }

  /** Where it rests. */
  at(node: number): Vector3 {
    this.places[node] ??= this.place(node);
    return this.places[node];
  }
}

/** The nodes of an arm or a leg. */
export interface Limb {
  /** An arm's collar bone. */
  root?: number;
  upper?: number;
  lower?: number;
  end?: number;
  toes?: number;
}

export interface Limbs {
  arms: [left: Limb, right: Limb];
  legs: [left: Limb, right: Limb];
}
