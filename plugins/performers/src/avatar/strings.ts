import { Matrix4, type Object3D, Quaternion, Vector3 } from 'three';
import type { Calibration } from '../files/calibration';
import type { Joints } from '../humanoid/body';
import { BONE } from '../humanoid/bones';
import { of } from '../humanoid/human-pose';
import type { Double } from './double';
import { turnEye } from './gaze';
import { findTwists, type Twist, twistRotation } from './twist';

/** What ties a model's nodes to a humanoid's joints. */
export interface Strings {
  /** The nodes that the pose decides: human bones, twist bones, and all above them. */
  held: ReadonlySet<Object3D>;
  /** Puts the human bones where the joints are, whatever lies between them. */
  pull(joints: Joints): void;
}

interface Link {
  node: Object3D;
  parent: Link | undefined;
  /** In the performer's space, in the T-pose and as posed. */
  rest: Matrix4;
  now: Matrix4;
  /** Its human bone, and the nearest above it, or −1. */
  bone: number;
  under: number;
  twist?: Twist;
}

const ONE = new Vector3(1, 1, 1);
const EYES: Readonly<Record<number, 'left' | 'right'>> = { [BONE.leftEye]: 'left', [BONE.rightEye]: 'right' };

const turn = new Quaternion();
const moved = new Matrix4();

/** `double` is in the T-pose. `toPerformer` leads from the file's space to the performer's, at their height. */
export function tieStrings(double: Double, calibration: Calibration, toPerformer: Matrix4): Strings {
  const { root, nodes, original, constraints } = double;

  const bones = new Map(calibration.nodes.map((index, bone) => [nodes[index], bone]));
  const links = new Map<Object3D | null, Link>();
  root.traverse((node) => {
    node.updateMatrix();
    const parent = links.get(node.parent);
    const rest = new Matrix4().multiplyMatrices(parent?.rest ?? toPerformer, node.matrix);
    const under = parent ? (parent.bone < 0 ? parent.under : parent.bone) : -1;
    links.set(node, { node, parent, rest, now: new Matrix4(), bone: bones.get(node) ?? -1, under });
  });
  const humans = calibration.nodes.map((index) => links.get(nodes[index] ?? null));
  const placeOf = (link: Link | undefined): Vector3 =>
    new Vector3().setFromMatrixPosition(link?.rest ?? toPerformer);
  const origins = humans.map(placeOf);

  const constrained = new Set([...constraints.constraints].map(({ destination }) => destination));
  const candidates = [...links.values()]
    .filter(({ node, bone }) => bone < 0 && !constrained.has(node) && !('isMesh' in node))
    // three gives an FBX's bone a twin within it for each further mesh.
    .filter(({ node }) => node.name !== node.parent?.name)
    .map((link) => ({ link, name: link.node.name, at: placeOf(link), under: link.under }));
  for (const [{ link }, twist] of findTwists(candidates, origins, (bone) => humans[bone]?.under ?? -1))
    link.twist = twist;

  const held = new Set<Object3D>();
  for (const link of links.values()) {
    if (link.bone < 0 && !link.twist) continue;
    for (let above: Link | undefined = link; above; above = above.parent) held.add(above.node);
  }
  const chain = [...links.values()].filter(({ node }) => held.has(node));

  const rotationOf = ({ bone, twist }: Link, joints: Joints): Quaternion => {
    if (twist) return twistRotation(twist, joints, turn);
    const side = EYES[bone];
    if (!side) return of(joints.rotations, bone);
    const head = of(joints.rotations, BONE.head);
    turn.copy(head).invert().multiply(of(joints.rotations, bone));
    return turnEye(original.gaze, side, turn).premultiply(head);
  };

  return {
    held,
    pull(joints) {
      for (const link of chain) {
        const { node, now, rest } = link;
        const above = link.parent?.now ?? toPerformer;
        const bone = link.twist?.limb ?? link.bone;
        if (bone < 0) {
          node.updateMatrix();
          now.multiplyMatrices(above, node.matrix);
          continue;
        }
        const { x, y, z } = of(origins, bone);
        now.compose(of(joints.positions, bone), rotationOf(link, joints), ONE);
        now.multiply(moved.makeTranslation(-x, -y, -z)).multiply(rest);
        // Under a parent that is scaled unevenly this has a shear, which only the matrix can hold.
        node.matrix.copy(above).invert().multiply(now).decompose(node.position, node.quaternion, node.scale);
        node.matrixAutoUpdate = false;
        node.matrixWorldNeedsUpdate = true;
      }
    },
  };
}
