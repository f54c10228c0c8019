import type { Vec3 } from '@sequoia/sdk';
import { Mesh } from 'three';
import { type Desk, PLAIN_FRAGMENT } from '../desk';
import { scatter } from '../scatter';
import { PIT } from './layout';
import { Polygons, SQUARE } from './polygons';
import type { Finish, Scenery } from './scenery';

const onBowl = (angle: number, radius: number, y: number): Vec3 => [
  Math.sin(angle) * radius,
  y,
  Math.cos(angle) * radius,
];

/** From the middle of the floor, up the stands with their two ribbons of light, to the roof. */
const BOWL: readonly (readonly [radius: number, y: number, finish: Finish])[] = [
  [0, PIT, [0.2, 0.14, 0.02, 0]],
  [19, PIT, [0.04, 0.05, 0.02, 0]],
  [23, 2.4, [0.08, 0.1, 0.02, 0]],
  [23, 2.55, [0, 0.7, 0.05, 0]],
  [23, 2.8, [0.06, 0.09, 0.02, 0]],
  [28, 8, [0.08, 0.05, 0.02, 0]],
  [28, 8.15, [0.55, 0, 0.05, 0]],
  [28, 8.4, [0.07, 0.05, 0.02, 0]],
  [0, 24, [0, 0.02, 0.015, 0]],
];

/** The hall, so that no camera sees past the set into nothing. */
export function addArena(set: Scenery): void {
  const SECTORS = 16;
  BOWL.forEach((lower, tier) => {
    const upper = BOWL[tier + 1];
    if (!upper) return;
    for (let i = 0; i < SECTORS; i++) {
      const corner = ([radius, y, finish]: typeof lower, sector: number): readonly [Vec3, Finish] => [
        onBowl((sector * 2 * Math.PI) / SECTORS, radius, y),
        finish,
      ];
      set.face(corner(lower, i + 1), corner(lower, i), corner(upper, i), corner(upper, i + 1));
    }
  });
}

const VERTEX = /* glsl */ `
  // The offset from the light's middle, and a seed.
  attribute vec3 corner;
  varying vec3 vColor;
  void main() {
    float seed = corner.z;
    vColor = (seed > 0.5 ? primary : secondary) * (0.45 + fract(seed * 17.0) * 0.5 + kick * 0.3) + 0.12;
    vec4 seen = modelViewMatrix * vec4(position, 1.0);
    seen.xy += corner.xy + vec2(sin(beat * 1.5708 + seed) * crowd * (0.2 + corner.y * 0.6), 0.0);
    gl_Position = projectionMatrix * seen;
  }
`;

/** The glow sticks of the people in the stands. */
export function createStands(desk: Desk, count: number): Mesh {
  const lights = new Polygons({ position: 3, corner: 3 });
  for (let i = 0; i < count; i++) {
    const angle = (i % 2 ? 1 : -1) * (0.9 + scatter(i, 1) * 1.75);
    const climb = scatter(i, 2);
    const position = onBowl(angle, 17.8 + climb * 8.8, PIT + 0.8 + climb * 8.6);
    const seed = scatter(i, 3);
    lights.add(SQUARE.map(([x, y]) => ({ position, corner: [x * 0.03, y * 0.13, seed] })));
  }
  return new Mesh(lights.toGeometry(), desk.material(VERTEX, PLAIN_FRAGMENT));
}
