import {
  BufferAttribute,
  BufferGeometry,
  InstancedMesh,
  Matrix4,
  Mesh,
  type Object3D,
  SkinnedMesh,
  Vector3,
} from 'three';
import type { Part } from '../surface';

const MOST_VERTICES = 1_000_000;
const MOST_PARTS = 2000;

type Piece = Mesh<BufferGeometry, Part['material']>;

function floats(count: number, read: (index: number, into: Vector3) => Vector3): BufferAttribute {
  const values = new Float32Array(count * 3);
  const vector = new Vector3();
  for (let i = 0; i < count; i++) read(i, vector).toArray(values, i * 3);
  return new BufferAttribute(values, 3);
}

/** A mesh's geometry as it is posed, in the model's space. Packed integers couldn't hold that. */
function bake(mesh: Piece, matrix: Matrix4): BufferGeometry {
  const { position, normal, tangent, skinIndex, skinWeight, ...others } = mesh.geometry.attributes;
  const count = position?.count ?? 0;
  const geometry = new BufferGeometry().setIndex(mesh.geometry.index);
  for (const [name, attribute] of Object.entries(others)) geometry.setAttribute(name, attribute);
  geometry.setAttribute(
    'position',
    floats(count, (i, into) => mesh.getVertexPosition(i, into)),
  );
  if (normal && !(mesh instanceof SkinnedMesh))
    geometry.setAttribute(
      'normal',
      floats(count, (i, into) => into.fromBufferAttribute(normal, i)),
    );
  else geometry.computeVertexNormals();
  // Mirroring turns each triangle inside out.
  if (matrix.determinant() < 0)
    geometry.setIndex([...(geometry.index?.array ?? Array(count).keys())].reverse());
  return geometry.applyMatrix4(matrix);
}

function matricesOf(mesh: Piece): Matrix4[] {
  if (!(mesh instanceof InstancedMesh)) return [mesh.matrixWorld];
  const { array } = mesh.instanceMatrix;
  return Array.from({ length: mesh.count }, (_, i) =>
    new Matrix4().fromArray(array, i * 16).premultiply(mesh.matrixWorld),
  );
}

/** A scene's meshes as rigid parts. Its lights, cameras, lines and points are left out. */
export function flatten(scene: Object3D): Part[] {
  const meshes: Piece[] = [];
  scene.traverseVisible((node) => {
    if (node instanceof Mesh) meshes.push(node);
  });
  let [parts, vertices] = [0, 0];
  for (const mesh of meshes) {
    parts += mesh.count;
    vertices += mesh.count * (mesh.geometry.attributes.position?.count ?? 0);
  }
  if (parts > MOST_PARTS) throw new Error(`it has ${parts} meshes, and a prop may have ${MOST_PARTS}`);
  if (vertices > MOST_VERTICES)
    throw new Error(`it has ${vertices} vertices, and a prop may have ${MOST_VERTICES}`);
  return meshes.flatMap((mesh) =>
    matricesOf(mesh).map((matrix) => ({ geometry: bake(mesh, matrix), material: mesh.material })),
  );
}
