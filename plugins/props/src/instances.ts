import { DynamicDrawUsage, InstancedBufferAttribute, Matrix4, Quaternion, Vector3 } from 'three';
import { arrange } from './arrangement';
import type { PropState } from './model';

/** The prop and 1,000 copies. One track gives at most 800. */
const CAPACITY = 1001;
const UP = new Vector3(0, 1, 0);

const matrix = new Matrix4();
const position = new Vector3();
const scale = new Vector3();
const own = new Quaternion();
const rotation = new Quaternion();

/** A prop is drawn as one of its own copies, so that their arrival compiles no shader on air. */
export function createInstances(): InstancedBufferAttribute {
  return new InstancedBufferAttribute(new Float32Array(CAPACITY * 16), 16).setUsage(DynamicDrawUsage);
}

/** Writes where the prop, if it is visible, and its copies are, and returns how many. `spun` is in radians. */
export function placeInstances(
  instances: InstancedBufferAttribute,
  state: PropState,
  spun: number,
  magnified: number,
): number {
  own.set(...state.rotation).multiply(rotation.setFromAxisAngle(UP, spun));
  let count = 0;
  const put = (x: number, z: number, yaw: number, size: number): void => {
    if (count === CAPACITY || size <= 0) return;
    position.set(state.position[0] + x, state.position[1], state.position[2] + z);
    rotation.setFromAxisAngle(UP, yaw).multiply(own);
    scale.fromArray(state.scale).multiplyScalar(size * magnified);
    matrix.compose(position, rotation, scale).toArray(instances.array, 16 * count++);
  };
  if (state.visible) put(0, 0, 0, 1);
  for (const flock of state.copies) for (const { x, z, yaw } of arrange(flock)) put(x, z, yaw, flock.size);
  instances.clearUpdateRanges();
  instances.addUpdateRange(0, 16 * count);
  instances.needsUpdate = true;
  return count;
}
