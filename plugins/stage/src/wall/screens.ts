import { Mesh } from 'three';
import type { Desk } from '../desk';
import { DECK, WALL, WING } from '../set/layout';
import { Polygons } from '../set/polygons';
import { type Feed, PICTURE } from './feed';
import { COLUMNS, ROWS } from './pixels';

const VERTEX = /* glsl */ `
  varying vec2 vPlace;
  void main() {
    vPlace = uv;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }
`;

/** From close by, the picture breaks into round lamps and dims, which sets a face off from it. */
const FRAGMENT = /* glsl */ `
  ${PICTURE}
  varying vec2 vPlace;
  const vec2 LAMPS = vec2(${COLUMNS}, ${ROWS});
  void main() {
    vec2 grid = vPlace * LAMPS;
    vec2 offset = fract(grid) - 0.5;
    float close = clamp(1.5 - abs(dFdy(grid.y)) * 5.0, 0.0, 1.0);
    float lamp = clamp(1.0 - dot(offset, offset) * 2.6, 0.42, 0.82);
    vec3 color = covered(patterns((grid - offset * close) / LAMPS) + vec3(0.035, 0.02, 0.12), vPlace);
    gl_FragColor = shown(color * mix(1.0, lamp, close));
  }
`;

const BLADES = 4;

/** The main wall, and a row of upright screens each side that carry its picture on. */
export function createScreens(desk: Desk, feed: Feed): Mesh {
  const screens = new Polygons({ position: 3, uv: 2 });
  type Edge = readonly [x: number, z: number, u: number];
  const panel = (left: Edge, right: Edge, top: number): void => {
    const corner = ([x, z, u]: Edge, y: number): Record<'position' | 'uv', number[]> => ({
      position: [x, y, z],
      uv: [u, y / WALL.height],
    });
    screens.add([corner(left, 0), corner(right, 0), corner(right, top), corner(left, top)]);
  };
  panel([-WALL.halfWidth, DECK.back, 0], [WALL.halfWidth, DECK.back, 1], WALL.height);
  for (let blade = 0; blade < BLADES; blade++) {
    const edge = (side: number, along: number): Edge => {
      const t = (blade + along) / BLADES;
      return [
        side * (WALL.halfWidth + (WING.x - WALL.halfWidth) * t),
        DECK.back + (WING.z - DECK.back) * t,
        0.5 + side * (0.5 + t * 0.42),
      ];
    };
    const top = WALL.height - blade * 0.4;
    panel(edge(1, 0.16), edge(1, 1), top);
    panel(edge(-1, 1), edge(-1, 0.16), top);
  }
  return new Mesh(screens.toGeometry(), desk.material(VERTEX, FRAGMENT, { uniforms: feed.uniforms }));
}
