import type { CameraPose, Vec3 } from '@sequoia/sdk';
import { MathUtils, PerspectiveCamera, Raycaster, type Sphere, Vector2, Vector3 } from 'three';

const LENS = 28;
export const NEAREST = 0.5;
/** Well within the 200 m that the stage is drawn to. */
export const FURTHEST = 80;

/** The camera of the free view, and the way between its picture, in CSS pixels, and the stage. */
export class FreeCamera {
  readonly eye = new PerspectiveCamera(50, 16 / 9);
  /** What it orbits. */
  readonly target = new Vector3();
  /** Of the picture. */
  width = 800;

  constructor() {
    this.eye.filmGauge = 36;
    this.eye.setFocalLength(LENS);
    this.reset();
  }

  get pose(): CameraPose {
    return { position: this.eye.position.toArray(), lookAt: this.target.toArray(), lens: LENS, roll: 0 };
  }

  /** From a little to one side, so that no axis of the gizmo is seen end on. */
  reset(): void {
    this.target.set(0, 2, 0);
    this.eye.position.set(5, 8.5, 15);
    this.aim();
  }

  frame({ center, radius }: Sphere): void {
    const fitting = (1.5 * Math.max(radius, 0.8)) / Math.sin(MathUtils.degToRad(this.eye.fov / 2));
    this.eye.position.sub(this.target).setLength(Math.min(fitting, FURTHEST)).add(center);
    this.target.copy(center);
    this.aim();
  }

  aim(): void {
    this.eye.lookAt(this.target);
    this.eye.updateMatrixWorld();
  }

  /** How many metres a pixel covers at a point. Negative behind the camera. */
  pixelAt(point: Vector3): number {
    const depth = -point.clone().applyMatrix4(this.eye.matrixWorldInverse).z;
    return (depth * this.eye.filmGauge) / LENS / this.width;
  }

  /** Undefined behind the camera. */
  project(point: Vector3 | Vec3): Vector2 | undefined {
    const { x, y, z } = new Vector3(...point).project(this.eye);
    return Math.abs(z) <= 1
      ? new Vector2(x + 1, (1 - y) / this.eye.aspect).multiplyScalar(this.width / 2)
      : undefined;
  }

  castAt(x: number, y: number): Raycaster {
    const caster = new Raycaster();
    const half = this.width / 2;
    caster.setFromCamera(new Vector2(x / half - 1, 1 - (y * this.eye.aspect) / half), this.eye);
    return caster;
  }
}
