import type { Light } from '@sequoia/plugin-lights';
import type { Prop } from '@sequoia/plugin-props';

type Entry = { title: string; height: number } & (
  | { type: 'light'; data: Partial<Light> }
  | { type: 'prop'; data: Partial<Prop> }
);

const shape = (title: string, data: Partial<Prop>, height = 0.5): Entry => ({
  title,
  height,
  type: 'prop',
  data,
});

/** What can be added, in the order of the digits that add it, each at its own height above the floor. */
export const CATALOGUE: Readonly<Record<string, Entry>> = {
  spot: { title: 'Spot', height: 5, type: 'light', data: { kind: 'spot', rotation: [-75, 0, 0] } },
  point: {
    title: 'Point light',
    height: 2.2,
    type: 'light',
    data: { kind: 'point', range: 8, rotation: [0, 0, 0] },
  },
  wash: { title: 'Wash', height: 5, type: 'light', data: { kind: 'wash', rotation: [-65, 0, 0] } },
  box: shape('Box', { shape: 'box' }),
  sphere: shape('Sphere', { shape: 'sphere' }),
  cylinder: shape('Cylinder', { shape: 'cylinder' }),
  cone: shape('Cone', { shape: 'cone' }),
  plane: shape('Plane', { shape: 'plane' }),
  torus: shape('Torus', { shape: 'torus' }),
  mirrorBall: shape('Mirror ball', { shape: 'mirrorBall', color: '#ffffff', glow: 0.4, spin: 4 }, 4),
};
