import { Mesh } from 'three';
import { type Desk, PLAIN_FRAGMENT } from '../desk';
import { scatter } from '../scatter';
import { DECK, PIT } from './layout';
import { Polygons } from './polygons';

/** People are cut-outs that face each camera. Anyone near a lens ducks out of its picture. */
const VERTEX = /* glsl */ `
  // The offset from the neck, 1 if it swings with the arm, and how lit it is: above 1 for a glow stick.
  attribute vec4 corner;
  attribute float seed;
  varying vec3 vColor;
  void main() {
    float angle = sin(beat * 1.5708 + seed * 1.2) * (0.15 + crowd * 0.4) * corner.z;
    vec2 shoulder = vec2(0.17, -0.12);
    vec2 offset = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * (corner.xy - shoulder) + shoulder;
    vec3 neck = position + vec3(0.0, abs(sin(beat * 3.1416 + seed * 0.6)) * crowd * 0.08, 0.0);
    vec4 seen = modelViewMatrix * vec4(neck, 1.0);
    seen.xyz += vec3(offset, corner.z * 0.02) * smoothstep(1.8, 3.0, length(seen.xyz));
    vec3 stick = fract(seed * 7.0) > 0.85 ? vec3(1.0, 0.85, 0.5) : seed > 0.5 ? primary : secondary;
    vec3 body = vec3(0.015, 0.012, 0.035) + (primary + secondary) * corner.w * 0.17;
    vColor = corner.w > 1.0 ? stick * (0.95 + kick * 0.3) + (corner.w - 1.0) * 0.4 : body;
    gl_Position = projectionMatrix * seen;
  }
`;

type Outline = readonly (readonly [x: number, y: number, swings: number, lit: number])[];

const HEAD: Outline = Array.from({ length: 8 }, (_, i) => {
  const angle = ((i + 0.5) * Math.PI) / 4;
  return [Math.cos(angle) * 0.1, 0.1 + Math.sin(angle) * 0.12, 0, Math.max(0, Math.sin(angle))];
});
const BODY: Outline = [
  [-0.19, -0.9, 0, 0],
  [0.19, -0.9, 0, 0],
  [0.23, -0.12, 0, 0.2],
  [0, 0.02, 0, 0.35],
  [-0.23, -0.12, 0, 0.2],
];
const ARM: Outline = [
  [0.12, -0.14, 1, 0.1],
  [0.23, -0.14, 1, 0.1],
  [0.22, 0.34, 1, 0.9],
];
const STICK: Outline = [
  [0.203, 0.28, 1, 1.1],
  [0.237, 0.28, 1, 1.1],
  [0.24, 0.55, 1, 2],
  [0.2, 0.55, 1, 2],
];

/** Rows of people on the floor in front of the deck, thinning out towards the back. */
export function createAudience(desk: Desk, rows: number): Mesh {
  const people = new Polygons({ position: 3, corner: 4, seed: 1 });
  let person = 0;
  for (let row = 0; row < rows; row++) {
    const pitch = 0.62 + row * 0.05;
    for (let x = -10; x < 10; x += pitch) {
      const seed = scatter(++person, 0);
      const z = DECK.front + 0.9 + row * 0.85 + scatter(person, 1) * 0.6;
      const position = [x + scatter(person, 2) * 0.4, PIT + 1.12 + scatter(person, 3) * 0.2, z];
      for (const outline of [STICK, ARM, HEAD, BODY])
        people.add(outline.map((corner) => ({ position, corner, seed: [seed] })));
    }
  }
  return new Mesh(people.toGeometry(), desk.material(VERTEX, PLAIN_FRAGMENT));
}
