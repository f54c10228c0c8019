import { MToonMaterial, type VRMNodeConstraintManager } from '@pixiv/three-vrm';
import { type Material, Mesh, SkinnedMesh } from 'three';
import { copyConstraints } from './constraints';
import { copyScene, type SceneCopy } from './copy-scene';
import type { Original } from './decode-avatar';
import { createFace, type Face } from './face';
import { type AnyMesh, materialsIn, meshesIn, texturesOf } from './meshes';
import { type Quality, stageMaterial } from './stage-material';

/** One performer's own nodes, materials and expressions of a model. Its geometries and pictures are shared. */
export interface Double extends SceneCopy {
  original: Original;
  quality: Quality;
  face: Face;
  constraints: VRMNodeConstraintManager;
  /** Puts every node and blend shape back as the file has it. */
  rest(): void;
  /** Brings the materials up to their expressions, and their scrolling textures to a time. */
  refresh(seconds: number): void;
  dispose(): void;
}

const SCROLLS = ['uvAnimationScrollXOffset', 'uvAnimationScrollYOffset', 'uvAnimationRotationPhase'] as const;

export function createDouble(original: Original, quality: Quality): Double {
  const copy = copyScene(original);
  const meshes = meshesIn(copy.root);
  const materials = new Map<Material, Material>();
  const own = (shared: Material): Material => {
    const material = materials.get(shared) ?? stageMaterial(shared, quality);
    materials.set(shared, material);
    return material;
  };
  for (const mesh of meshes) {
    const { material } = mesh;
    const [surface, outline] = [material].flat();
    // An outline is the whole mesh drawn again.
    if (surface && quality === 'low' && outline instanceof MToonMaterial && outline.isOutline)
      mesh.material = own(surface);
    else mesh.material = Array.isArray(material) ? material.map(own) : own(material);
  }
  const toons = [...materials.values()].filter((material) => material instanceof MToonMaterial);

  return {
    ...copy,
    original,
    quality,
    face: createFace(original, copy, materials),
    constraints: copyConstraints(original, copy),
    rest() {
      for (const [node, twin] of copy.twins) {
        twin.position.copy(node.position);
        twin.quaternion.copy(node.quaternion);
        twin.scale.copy(node.scale);
        twin.matrixAutoUpdate = true;
        const weights = node instanceof Mesh && node.morphTargetInfluences;
        if (weights) Object.assign((twin as AnyMesh).morphTargetInfluences ?? [], weights);
      }
    },
    refresh(seconds) {
      for (const material of toons) {
        // It adds up the steps that it is given.
        for (const name of SCROLLS) material.uniforms[name].value = 0;
        material.update(seconds);
      }
    },
    dispose() {
      const shared = new Set([...materialsIn(original.root)].flatMap(texturesOf));
      for (const material of materials.values()) {
        for (const texture of texturesOf(material)) if (!shared.has(texture)) texture.dispose();
        material.dispose();
      }
      for (const mesh of meshes) if (mesh instanceof SkinnedMesh) mesh.skeleton?.dispose();
    },
  };
}
