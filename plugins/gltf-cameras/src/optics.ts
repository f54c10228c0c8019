import type { CameraPose } from '@sequoia/sdk';
import { Euler, MathUtils, Matrix4, PerspectiveCamera, type Quaternion, Vector3 } from 'three';

/** Of our picture. */
export const ASPECT = 16 / 9;
const SENSOR_HEIGHT = 36 / ASPECT;

/** glTF doesn't say what a camera looks at. The designer orbits a point this many metres ahead. */
const AIM = 4;
/** A pose that looks straight down can't say which way is up. */
const STEEPEST = MathUtils.degToRad(89.99);

export const yfovOf = (lens: number): number => 2 * Math.atan(SENSOR_HEIGHT / 2 / lens);

/** The longest lens that shows all of a glTF camera's picture: one that is wider than ours is fitted by its width. */
export const lensOf = (yfov: number, aspect: number): number =>
  SENSOR_HEIGHT / 2 / Math.tan(yfov / 2) / Math.max(1, aspect / ASPECT);

const eye = new PerspectiveCamera();

/** As the stage is drawn. It is valid until the next call. */
export function rotationOf({ position, lookAt, roll }: CameraPose): Quaternion {
  eye.position.set(...position);
  eye.lookAt(...lookAt);
  return eye.rotateZ(-MathUtils.degToRad(roll)).quaternion;
}

const [right, up, back] = [new Vector3(), new Vector3(), new Vector3()];
const basis = new Matrix4();
const angles = new Euler();

/** Of a camera with this place in the world, whose scale, shear and mirroring count for nothing. Undefined if it is flat. */
export function poseOf(world: Matrix4, lens: number): CameraPose | undefined {
  back.setFromMatrixColumn(world, 2).normalize();
  right.crossVectors(up.setFromMatrixColumn(world, 1), back).normalize();
  if (!(right.lengthSq() > 0.5)) return undefined;
  angles.setFromRotationMatrix(basis.makeBasis(right, up.crossVectors(back, right), back), 'YXZ');
  const pitch = MathUtils.clamp(Math.atan2(-back.y, Math.hypot(back.x, back.z)), -STEEPEST, STEEPEST);
  const [x, y, z] = up.setFromMatrixPosition(world).toArray();
  const level = AIM * Math.cos(pitch);
  return {
    position: [x, y, z],
    lookAt: [x - level * Math.sin(angles.y), y + AIM * Math.sin(pitch), z - level * Math.cos(angles.y)],
    lens,
    roll: -MathUtils.radToDeg(angles.z),
  };
}
