import type { Vec3 } from '@sequoia/sdk';
import { Matrix3, type Matrix4, Vector3 } from 'three';
import { of } from '../humanoid/human-pose';
import type { Build } from '../skeleton/build';
import { lineOf, outlineOf, restMatrices } from '../skeleton/outline';
import { bodyColliders, type Capsule, type Collider, distanceToAxis } from './collider';
import type { Chain } from './model';
import type { FileCollider, FileSpring } from './read-springs';

export const MOST_LINKS = 512;
/** The height at which a chain's numbers are meant. */
const USUAL_HEIGHT = 1.7;
/** VRM 0.x's length for the last bone of a chain. */
const TIP = 0.07;
const SHORTEST = 1e-4;
/** Colliders shrink in steps, so that links can share them. */
const SHRINK = 0.004;

/** A bone that swings, in the T-pose and the performer's space, at the model's own size. */
interface Link extends Omit<FileSpring, 'tail' | 'colliders'> {
  tail: Vector3;
  colliders: readonly Collider[];
}

export interface SpringPlan {
  /** Each after those that it hangs from. */
  links: readonly Link[];
  /** The nodes that the pose moves and links hang from, or −1. A humanoid's are its human bones'. */
  anchors: readonly number[];
  /** How many more there would be without the limit. */
  leftOut: number;
  /** The chain that each node is in, whether it is pinned or free. */
  chainOf: ReadonlyMap<number, Chain>;
  /** The human bones and what carries them, which only the pose may turn. */
  posed: ReadonlySet<number>;
  /** Those that some link meets, at their full size. */
  colliders: readonly Collider[];
  matrices: readonly Matrix4[];
}

function placed(collider: FileCollider, matrix: Matrix4, unit: number): Collider {
  const point = (local: Vec3): Vector3 => new Vector3(...local).applyMatrix4(matrix);
  const { node, offset } = collider;
  if (collider.shape === 'plane') {
    const normal = new Vector3(...collider.normal).applyNormalMatrix(new Matrix3().getNormalMatrix(matrix));
    return { shape: 'plane', node, at: point(offset), normal };
  }
  const { tail, radius, inside } = collider;
  return { shape: 'capsule', node, at: point(offset), tail: point(tail), radius: radius * unit, inside };
}

/** A guessed body may be stouter than the real one, so for each link it shrinks until the link rests clear of it. */
function clearOf(body: readonly Capsule[]): (tail: Vector3, radius: number) => Capsule[] {
  const shrunk = new Map<string, Capsule>();
  return (tail, radius) =>
    body.flatMap((capsule, i) => {
      const steps = Math.max(
        0,
        Math.ceil((capsule.radius + radius - distanceToAxis(capsule, tail)) / SHRINK),
      );
      const key = `${i} ${steps}`;
      const smaller = shrunk.get(key) ?? { ...capsule, radius: capsule.radius - steps * SHRINK };
      shrunk.set(key, smaller);
      return smaller.radius > 0 ? smaller : [];
    });
}

/** What swings on a model: the VRM's own springs, and the performer's chains in place of those on the same nodes. */
export function planSprings(build: Build, chains: readonly Chain[]): SpringPlan {
  const { file, calibration } = build;
  const { order, tree } = outlineOf(file);
  const matrices = restMatrices(file, build);
  const at = matrices.map((matrix) => new Vector3().setFromMatrixPosition(matrix));
  const posed = new Set(calibration?.nodes.flatMap((node) => lineOf(file, node)));
  const size = build.height / USUAL_HEIGHT;
  const unit = build.toBody.getMaxScaleOnAxis();
  const apart = (a: number, b: number): boolean => of(at, a).distanceTo(of(at, b)) > SHORTEST;
  const tip = (node: number, length: number): Vector3 => {
    const before = lineOf(file, node).find((one) => apart(node, one)) ?? node;
    return of(at, node).clone().sub(of(at, before)).setLength(length).add(of(at, node));
  };

  const declared = new Map(file.springs?.joints.map((joint) => [joint.node, joint]));
  const declaredColliders = (file.springs?.colliders ?? []).map((collider) => {
    const matrix = matrices[collider.node];
    return matrix && placed(collider, matrix, unit);
  });
  const declaredLink = (node: number): Link | undefined => {
    const joint = declared.get(node);
    return (
      joint && {
        ...joint,
        tail: at[joint.tail] ?? tip(node, TIP * unit),
        stiffness: joint.stiffness * unit,
        gravity: joint.gravity * unit,
        radius: joint.radius * unit,
        colliders: [...new Set(joint.colliders)].flatMap((one) => declaredColliders[one] ?? []),
      }
    );
  };

  const body = calibration ? bodyColliders(calibration.body, calibration.nodes) : [];
  const bodyFor = clearOf(body);
  const chainLink = (node: number, chain: Chain): Link | undefined => {
    const below = of(tree.children, node);
    const next = below.find((child) => apart(node, child));
    // A node whose bones all begin where it does has no length, and leaves the swinging to them.
    const hub = next === undefined && below.some((child) => of(file.nodes, child).joint);
    if (hub || chain.pinned.includes(of(file.nodes, node).name)) return undefined;
    const tail = at[next ?? -1] ?? tip(node, TIP * size);
    const radius = chain.radius * size;
    return {
      node,
      tail,
      center: -1,
      stiffness: chain.stiffness * size,
      drag: chain.drag,
      gravity: chain.gravity * size,
      gravityDir: [0, -1, 0],
      radius,
      colliders: chain.collides ? bodyFor(tail, radius) : [],
    };
  };

  const roots = new Map(chains.map((chain) => [chain.root, chain]));
  const chainOf = new Map<number, Chain>();
  const links: Link[] = [];
  for (const node of order) {
    const { name, parent } = of(file.nodes, node);
    const chain = roots.get(name) ?? chainOf.get(parent);
    if (posed.has(node)) continue;
    if (chain) chainOf.set(node, chain);
    const link = chain ? chainLink(node, chain) : declaredLink(node);
    if (link && link.tail.distanceTo(of(at, node)) > SHORTEST) links.push(link);
  }
  const kept = links.slice(0, MOST_LINKS);
  const colliders = kept.flatMap(({ node, colliders: met }) =>
    chainOf.has(node) && met.length > 0 ? body : met,
  );
  const swinging = new Set(kept.map(({ node }) => node));
  const carriers = (): number[] =>
    [
      ...kept.flatMap(({ node, center }) => [of(file.nodes, node).parent, center]),
      ...colliders.map(({ node }) => node),
    ].filter((node) => !lineOf(file, node).some((above) => swinging.has(above)));
  return {
    anchors: calibration?.nodes ?? [...new Set(carriers())],
    links: kept,
    leftOut: links.length - kept.length,
    chainOf,
    posed,
    colliders: [...new Set(colliders)],
    matrices,
  };
}
