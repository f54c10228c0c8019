import { type BufferGeometry, type Material, Mesh, type Object3D, Texture } from 'three';

export type AnyMesh = Mesh<BufferGeometry, Material | Material[]>;

export function meshesIn(root: Object3D): AnyMesh[] {
  const meshes: AnyMesh[] = [];
  root.traverse((node) => {
    if (node instanceof Mesh) meshes.push(node);
  });
  return meshes;
}

export const materialsIn = (root: Object3D): Set<Material> =>
  new Set(meshesIn(root).flatMap(({ material }) => material));

/** MToon keeps its textures in its uniforms. */
export function texturesOf(
  material: Material & { uniforms?: Record<string, { value: unknown }> },
): Texture[] {
  const uniforms = Object.values(material.uniforms ?? {}).map(({ value }) => value);
  return [...Object.values(material), ...uniforms].filter((value) => value instanceof Texture);
}
