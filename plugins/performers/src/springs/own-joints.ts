import { Group, Matrix4, Object3D, Quaternion, Vector3 } from 'three';
import { type OwnLayer, playOwnClips } from '../avatar/own-clips';
import type { Joints } from '../humanoid/body';
import { of } from '../humanoid/human-pose';
import type { Build } from '../skeleton/build';
import type { SpringPlan } from './plan';

const moved = new Matrix4();
const unused = new Vector3();

/** For a model that keeps its own skeleton: where its own clips take the plan's anchors, and how they turn them from rest. */
export function ownJoints(
  { file, toBody }: Build,
  { anchors, matrices }: SpringPlan,
): (tracks: readonly (readonly OwnLayer[])[]) => Joints {
  const top = new Group();
  top.applyMatrix4(toBody);
  const nodes = file.nodes.map(() => new Object3D());
  for (const [node, { parent }] of file.nodes.entries()) (nodes[parent] ?? top).add(of(nodes, node));
  const inverses = anchors.map((node) => (matrices[node] ?? toBody).clone().invert());
  const joints = {
    positions: anchors.map(() => new Vector3()),
    rotations: anchors.map(() => new Quaternion()),
  };

  return (tracks) => {
    for (const [i, { position, rotation, scale }] of file.nodes.entries()) {
      const node = of(nodes, i);
      node.position.fromArray(position);
      node.quaternion.set(...rotation);
      node.scale.fromArray(scale);
    }
    for (const layers of tracks) playOwnClips(file, nodes, layers);
    for (const [i, anchor] of anchors.entries()) {
      const node = nodes[anchor] ?? top;
      node.getWorldPosition(of(joints.positions, i));
      moved
        .multiplyMatrices(node.matrixWorld, of(inverses, i))
        .decompose(unused, of(joints.rotations, i), unused);
    }
    return joints;
  };
}
