import type { CameraPose } from '@sequoia/sdk';
import { MathUtils, PerspectiveCamera, Plane, Raycaster, Vector2, Vector3 } from 'three';

const LENS = 35;
/** Steep enough to draw on, and low enough to see the performers walk. */
const FROM = new Vector3(0, Math.sin(0.95), Math.cos(0.95));
const [NEAREST, FURTHEST] = [4, 80];

export interface Spot {
  x: number;
  z: number;
}

/** Looks down on the floor from the audience's side, and maps between the floor and the picture's CSS pixels. */
export class PlanCamera {
  /** Of the picture. */
  width = 800;
  readonly target = new Vector3();
  private distance = 14;
  private readonly eye = new PerspectiveCamera(50, 16 / 9);

  constructor() {
    this.eye.filmGauge = 36;
    this.eye.setFocalLength(LENS);
    this.aim();
  }

  get pose(): CameraPose {
    return { position: this.eye.position.toArray(), lookAt: this.target.toArray(), lens: LENS, roll: 0 };
  }

  /** Takes in some places, with room to draw around them. */
  frame(spots: readonly Spot[]): void {
    const span = (axis: keyof Spot): [middle: number, size: number] => {
      const values = spots.length > 0 ? spots.map((spot) => spot[axis]) : [0];
      return [(Math.max(...values) + Math.min(...values)) / 2, Math.max(...values) - Math.min(...values)];
    };
    const [[x, wide], [z, deep]] = [span('x'), span('z')];
    this.target.set(x, 0, z);
    this.distance = Math.max(14, wide * 1.3, deep * 2.4);
    this.aim();
  }

  /** Keeps the floor under a pixel where it is. */
  zoom(by: number, x: number, y: number): void {
    const held = this.floorAt(x, y);
    this.distance *= by;
    this.aim();
    this.bring(held, x, y);
  }

  /** Moves so that a place is under a pixel. */
  bring(spot: Spot, x: number, y: number): void {
    const now = this.floorAt(x, y);
    this.target.x += spot.x - now.x;
    this.target.z += spot.z - now.z;
    this.aim();
  }

  /** Undefined behind the camera. */
  project({ x, z }: Spot): Vector2 | undefined {
    const at = new Vector3(x, this.target.y, z).project(this.eye);
    return Math.abs(at.z) <= 1
      ? new Vector2(at.x + 1, (1 - at.y) / this.eye.aspect).multiplyScalar(this.width / 2)
      : undefined;
  }

  /** To the centimetre. A pixel outside the picture counts as its edge, so the horizon is never reached. */
  floorAt(x: number, y: number): Spot {
    const half = this.width / 2;
    const caster = new Raycaster();
    caster.setFromCamera(
      new Vector2(x / half - 1, 1 - (y * this.eye.aspect) / half).clampScalar(-1, 1),
      this.eye,
    );
    const hit = caster.ray.intersectPlane(new Plane(new Vector3(0, 1, 0), -this.target.y), new Vector3());
    const round = (metres: number): number => Math.round(metres * 100) / 100;
    return { x: round((hit ?? this.target).x), z: round((hit ?? this.target).z) };
  }

  /** Lays the floor at the height that a performer stands at. */
  level(height: number): void {
    this.target.y = height;
    this.aim();
  }

  private aim(): void {
    this.distance = MathUtils.clamp(this.distance, NEAREST, FURTHEST);
    this.eye.position.copy(this.target).addScaledVector(FROM, this.distance);
    this.eye.lookAt(this.target);
    this.eye.updateMatrixWorld();
  }
}

/** An SVG path through places on the floor. */
export function lineThrough(camera: PlanCamera, spots: readonly Spot[]): string {
  const pixels = spots.flatMap((spot) => camera.project(spot) ?? []);
  return pixels.map(({ x, y }, i) => `${i ? 'L' : 'M'}${x.toFixed(1)} ${y.toFixed(1)}`).join('');
}
