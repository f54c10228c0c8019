import { Bone, Mesh, Object3D, Skeleton, SkinnedMesh } from 'three';
import type { Original } from './decode-avatar';

export interface SceneCopy {
  /** In the file's own space. */
  root: Object3D;
  /** By their places in the `ModelFile`. */
  nodes: readonly (Object3D | undefined)[];
  /** The copy of each object of the original. */
  twins: ReadonlyMap<Object3D, Object3D>;
}

/** A model's lights, cameras, lines and points would change the whole stage, or its cost, and keep only their places. */
function twinOf(node: Object3D): Object3D {
  return node instanceof Mesh || node instanceof Bone ? node.clone(false) : new Object3D().copy(node, false);
}

/** Nodes and skeletons of its own, with the original's geometries and materials. */
export function copyScene(original: Pick<Original, 'root' | 'nodes'>): SceneCopy {
  const twins = new Map<Object3D, Object3D>();
  original.root.traverse((node) => {
    const twin = twinOf(node);
    twins.set(node, twin);
    if (node.parent) twins.get(node.parent)?.add(twin);
  });
  const skeletons = new Map<Skeleton, Skeleton>();
  for (const twin of twins.values()) {
    if (!(twin instanceof SkinnedMesh) || !twin.skeleton) continue;
    const shared: Skeleton = twin.skeleton;
    const bones = (): Bone[] => shared.bones.map((bone) => (twins.get(bone) ?? new Bone()) as Bone);
    twin.skeleton = skeletons.get(shared) ?? new Skeleton(bones(), shared.boneInverses);
    skeletons.set(shared, twin.skeleton);
  }
  return {
    root: twins.get(original.root) as Object3D,
    nodes: original.nodes.map((node) => node && twins.get(node)),
    twins,
  };
}
