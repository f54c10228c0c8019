import type { CameraPose } from '@sequoia/sdk';
import { PerspectiveCamera, Vector2, Vector3 } from 'three';
import { BENCH_HEIGHT } from './subject';

/** Long, so that a finger fills the picture from beyond the 0.1 m within which nothing is drawn. */
const LENS = 70;
export const NEAREST = 0.3;
export const FURTHEST = 20;

/** The overlay's camera, and the way from the bench to its picture, in CSS pixels. */
export class BenchCamera {
  readonly eye = new PerspectiveCamera(50, 16 / 9, 0.1);
  /** What it orbits. */
  readonly target = new Vector3();
  /** Of the picture. */
  width = 800;

  constructor() {
    this.eye.filmGauge = 36;
    this.eye.setFocalLength(LENS);
    this.showAll();
  }

  /** For a bench whose origin is at `origin` on the stage, and which is `scale` times as large there. */
  poseAt(origin: Vector3, scale = 1): CameraPose {
    const placed = (point: Vector3): CameraPose['position'] =>
      point.clone().multiplyScalar(scale).add(origin).toArray();
    return { position: placed(this.eye.position), lookAt: placed(this.target), lens: LENS, roll: 0 };
  }

  showAll(): void {
    this.target.set(0, BENCH_HEIGHT * 0.52, 0);
    this.eye.position.copy(this.target).setZ(BENCH_HEIGHT * 4.9);
    this.aim();
  }

  /** `from` is the way from the point to the camera; by default, as it is. */
  closeOn(point: Vector3, distance: number, from = this.eye.position.clone().sub(this.target)): void {
    this.eye.position.copy(from).setLength(distance).add(point);
    this.target.copy(point);
    this.aim();
  }

  aim(): void {
    this.eye.lookAt(this.target);
    this.eye.updateMatrixWorld();
  }

  /** Undefined behind the camera. `z` is how many pixels a metre covers there. */
  project(point: Vector3): Vector3 | undefined {
    const { x, y, z } = point.clone().applyMatrix4(this.eye.matrixWorldInverse);
    if (-z < this.eye.near) return undefined;
    const pixels = (this.width * LENS) / this.eye.filmGauge / -z;
    const middle = new Vector2(1, 1 / this.eye.aspect).multiplyScalar(this.width / 2);
    return new Vector3(middle.x + x * pixels, middle.y - y * pixels, pixels);
  }
}
