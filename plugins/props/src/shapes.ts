import {
  BoxGeometry,
  type BufferGeometry,
  ConeGeometry,
  CylinderGeometry,
  DoubleSide,
  FrontSide,
  MeshStandardMaterial,
  PlaneGeometry,
  SphereGeometry,
  TorusGeometry,
} from 'three';
import type { Prop } from './model';
import type { Part } from './surface';

type Shape = Exclude<Prop['shape'], 'model'>;

/** Each is 1 m across, about the origin. `sides` is how many faces go round a curve. */
const GEOMETRY: Record<Shape, (sides: number) => BufferGeometry> = {
  box: () => new BoxGeometry(),
  sphere: (sides) => new SphereGeometry(0.5, sides, sides / 2),
  cylinder: (sides) => new CylinderGeometry(0.5, 0.5, 1, sides),
  cone: (sides) => new ConeGeometry(0.5, 1, sides),
  plane: () => new PlaneGeometry(),
  torus: (sides) => new TorusGeometry(0.4, 0.1, sides / 3, sides),
  mirrorBall: () => new SphereGeometry(0.5, 28, 14),
};

export function shapePart(shape: Shape, quality: 'low' | 'high'): Part {
  return {
    geometry: GEOMETRY[shape](quality === 'low' ? 24 : 48),
    material: new MeshStandardMaterial({
      roughness: 0.55,
      side: shape === 'plane' ? DoubleSide : FrontSide,
      flatShading: shape === 'mirrorBall',
    }),
  };
}

/** An open crate where a model should be, which shows on a dark stage too. */
export function standInPart(): Part {
  return {
    geometry: new BoxGeometry(1, 1, 1, 2, 2, 2).translate(0, 0.5, 0),
    material: new MeshStandardMaterial({ color: '#f0b04a', emissive: '#a87428', wireframe: true }),
  };
}
