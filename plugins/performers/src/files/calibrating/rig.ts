import { Quaternion, Vector3 } from 'three';
import { BONE, type HumanBone } from '../../humanoid/bones';
import { of } from '../../humanoid/human-pose';
import type { FileClip } from '../model-file';
import type { NodeTree } from '../node-tree';

/** A file's skeleton by its human bones, seen in the performer's axes and the file's units. */
export class Rig {
  /** From the file's axes to the performer's. */
  readonly axes = new Quaternion();

  constructor(
    readonly tree: NodeTree,
    readonly nodes: readonly number[],
  ) {}

  node(bone: HumanBone): number {
    return of(this.nodes, BONE[bone]);
  }

  has(bone: HumanBone): boolean {
    return this.node(bone) >= 0;
  }

  /** Of a bone, or of any node. */
  at(joint: HumanBone | number): Vector3 {
    return this.tree.place(typeof joint === 'number' ? joint : this.node(joint)).applyQuaternion(this.axes);
  }

  between(from: HumanBone, to: HumanBone | number): Vector3 {
    return this.at(to).sub(this.at(from));
  }

  rotation(bone: HumanBone): Quaternion {
    return this.tree.rotation(this.node(bone)).premultiply(this.axes);
  }

  turn(bone: HumanBone, by: Quaternion): void {
    this.tree.turn(this.node(bone), this.axes.clone().invert().multiply(by).multiply(this.axes));
  }

  /** The node that a bone points at: the next human bone, or else its only child, such as an End Site. */
  tip(bone: HumanBone, next?: HumanBone): number | undefined {
    if (next && this.has(next)) return this.node(next);
    const children = of(this.tree.children, this.node(bone));
    return children.length === 1 ? children[0] : undefined;
  }

  /** From the hip to the ankle, along the bones. */
  legLength(): number {
    return (
      this.between('leftUpperLeg', 'leftLowerLeg').length() +
      this.between('leftLowerLeg', 'leftFoot').length()
    );
  }

  /** From between the feet to the head. */
  upward(): Vector3 {
    return this.between('leftFoot', 'head').add(this.between('rightFoot', 'head')).normalize();
  }

  leftward(): Vector3 {
    return new Vector3()
      .add(this.between('rightUpperLeg', 'leftUpperLeg'))
      .add(this.between('rightUpperArm', 'leftUpperArm'))
      .normalize();
  }

  /** Takes the pose of a clip's last keys at or before a time. */
  strike({ channels }: FileClip, seconds: number): void {
    for (const { node, property, interpolation, times, values } of channels) {
      let [key, after] = [0, times.length];
      while (after - key > 1) {
        const middle = (key + after) >> 1;
        if ((times[middle] ?? 0) <= seconds) key = middle;
        else after = middle;
      }
      const row = interpolation === 'cubic' ? key * 3 + 1 : key;
      if (property === 'position') of(this.tree.positions, node).fromArray(values, row * 3);
      if (property === 'rotation')
        of(this.tree.rotations, node)
          .fromArray(values, row * 4)
          .normalize();
    }
  }
}
