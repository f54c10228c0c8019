import { Box3, Matrix4, type Object3D, SkinnedMesh, Sphere, Vector3 } from 'three';
import type { ModelFile } from '../files/model-file';
import { meshesIn } from './meshes';

const box = new Box3();
const point = new Vector3();
const around = new Sphere();
const inverse = new Matrix4();

/**
 * three culls and picks a skinned mesh by a sphere that it works out once, from every vertex. Returns the function
 * that keeps those spheres around the bones instead. `root` is in the file's space.
 */
export function createSkinBounds(root: Object3D, { bounds }: ModelFile): () => void {
  const skins = meshesIn(root).filter((mesh) => mesh instanceof SkinnedMesh);
  const bones = [...new Set(skins.flatMap(({ skeleton }) => skeleton?.bones ?? []))];
  // A bone's skin is taken to reach no further from it than half across the model.
  const reach = bounds ? new Vector3(...bounds.min).distanceTo(new Vector3(...bounds.max)) / 2 : 0;
  for (const skin of skins) skin.boundingSphere = new Sphere();
  return () => {
    if (bones.length === 0) return;
    root.updateWorldMatrix(true, false);
    root.updateMatrixWorld(true);
    box.makeEmpty();
    for (const { matrixWorld } of bones) box.expandByPoint(point.setFromMatrixPosition(matrixWorld));
    box.getBoundingSphere(around).radius += reach * root.matrixWorld.getMaxScaleOnAxis();
    for (const skin of skins) {
      skin.boundingSphere?.copy(around).applyMatrix4(inverse.copy(skin.matrixWorld).invert());
      Object.assign(skin, { boundingBox: null });
    }
  };
}
