import { MToonMaterial, type VRMNodeConstraintManager } from '@pixiv/three-vrm';
import { type Material, Quaternion, SkinnedMesh } from 'three';
import type { ModelFile } from '../files/model-file';
import { copyConstraints } from './constraints';
import { copyScene, type SceneCopy } from './copy-scene';
import type { Original } from './decode-avatar';
import { createFace, type Face } from './face';
import { materialsIn, meshesIn, texturesOf } from './meshes';
import { type Quality, stageMaterial } from './stage-material';

/** One performer's own nodes, materials and expressions of a model. Its geometries and pictures are shared. */
export interface Double extends SceneCopy {
  original: Original;
  quality: Quality;
  face: Face;
  constraints: VRMNodeConstraintManager;
  /** Puts every node and blend shape at rest. An FBX is loaded as it was saved, and only its reading has the rest pose. */
  rest(file: ModelFile, rotations?: readonly Quaternion[]): void;
  /** Brings the materials up to their expressions, and their scrolling textures to a time. */
  refresh(seconds: number): void;
  dispose(): void;
}

const SCROLLS = ['uvAnimationScrollXOffset', 'uvAnimationScrollYOffset', 'uvAnimationRotationPhase'] as const;

const turn = new Quaternion();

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
  const morphs = meshes.flatMap(({ morphTargetInfluences: now }) => (now ? { now, first: [...now] } : []));
  const toons = [...materials.values()].filter((material) => material instanceof MToonMaterial);

  return {
    ...copy,
    original,
    quality,
    face: createFace(original, copy, materials),
    constraints: copyConstraints(original, copy),
    rest(file, rotations) {
      for (const [i, { parent, position, rotation, scale }] of file.nodes.entries()) {
        const node = copy.nodes[i];
        if (!node) continue;
        // A reading joins the loose chains of a Rigify rig.
        const above = copy.nodes[parent];
        if (above && node.parent !== above) above.add(node);
        node.position.fromArray(position);
        node.quaternion.copy(rotations?.[i] ?? turn.fromArray(rotation));
        node.scale.fromArray(scale);
        node.matrixAutoUpdate = true;
      }
      for (const { now, first } of morphs) for (let i = 0; i < now.length; i++) now[i] = first[i] as number;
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
