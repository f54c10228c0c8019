import { Mesh } from 'three';
import { type Desk, GLOW } from '../desk';
import { scatter } from '../scatter';
import { Polygons, SQUARE } from './polygons';

const PITCH = 0.9;
const COLUMNS = 12;
const ROWS = 6;
const MIDDLE_Z = 0.1;

/** A chequer that swaps on each beat, under a diamond that spreads from the middle once a bar. */
const VERTEX = /* glsl */ `
  // The corner, the number of tiles from the middle, and a seed.
  attribute vec4 corner;
  varying vec3 vColor;
  varying vec2 vPlace;
  void main() {
    float count = floor(beat);
    float chequer = mod(position.x + position.z + count, 2.0);
    float wave = max(0.0, 1.0 - abs(mod(beat, 4.0) * 2.5 - corner.z) * 0.7);
    float pick = fract(corner.w * 7.0 + count * 0.37);
    vec3 lamp = pick > 0.88 ? vec3(1.0, 0.75, 0.3) : pick > 0.44 ? primary : secondary;
    vColor = lamp * tiles * (0.08 + chequer * (0.42 + kick * 0.35) + wave * 0.25);
    vPlace = corner.xy;
    // Tiles that are off have no size, and so cost no pixels.
    vec2 place = (position.xz + vec2(corner.x, -corner.y) * (tiles > 0.0 ? 0.46 : 0.0)) * ${PITCH};
    gl_Position = projectionMatrix * modelViewMatrix * vec4(place.x, 0.002, place.y + ${MIDDLE_Z}, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  varying vec3 vColor;
  varying vec2 vPlace;
  void main() { gl_FragColor = shown(vColor * (1.1 - dot(vPlace, vPlace) * 0.3)); }
`;

/** Lit tiles let into the deck. */
export function createDanceFloor(desk: Desk): Mesh {
  const floor = new Polygons({ position: 3, corner: 4 });
  for (let i = 0; i < COLUMNS * ROWS; i++) {
    const x = (i % COLUMNS) - (COLUMNS - 1) / 2;
    const z = Math.floor(i / COLUMNS) - (ROWS - 1) / 2;
    const tile = [Math.abs(x) + Math.abs(z), scatter(i, 7)];
    floor.add(SQUARE.map((corner) => ({ position: [x, 0, z], corner: [...corner, ...tile] })));
  }
  return new Mesh(floor.toGeometry(), desk.material(VERTEX, FRAGMENT, GLOW));
}
