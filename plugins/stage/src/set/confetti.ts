import { DoubleSide, Mesh } from 'three';
import { type Desk, PLAIN_FRAGMENT } from '../desk';
import { scatter } from '../scatter';
import { Polygons, SQUARE } from './polygons';

/** Each piece falls on a loop. The look's fader decides how many of them show. */
const VERTEX = /* glsl */ `
  // The corner, the fader level at which the piece appears, and a seed.
  attribute vec4 corner;
  varying vec3 vColor;
  void main() {
    float seed = corner.w;
    float spin = beat * (1.5 + seed * 2.0) + seed * 40.0;
    float height = fract(position.y - beat * (0.04 + seed * 0.025));
    vec3 middle = vec3(position.x + sin(spin * 0.4) * 0.25, height * 7.0, position.z + cos(spin * 0.3) * 0.2);
    vec3 across = vec3(cos(spin * 0.7), sin(spin * 0.7), 0.0);
    vec3 along = vec3(-across.y * cos(spin), across.x * cos(spin), sin(spin));
    vec4 seen = modelViewMatrix * vec4(middle, 1.0);
    float size = clamp((confetti - corner.z) * 20.0, 0.0, 1.0) * smoothstep(1.2, 3.0, -seen.z) * min(0.036, 0.01 - seen.z * 0.0028);
    seen.xyz += (across * corner.x + along * corner.y * 0.65) * size;
    vec3 paper = seed > 0.55 ? vec3(1.0, 0.84, 0.42) : seed > 0.28 ? primary * 0.6 + 0.4 : secondary * 0.6 + 0.4;
    vColor = paper * (0.7 + abs(cos(spin)) * 0.5);
    gl_Position = projectionMatrix * seen;
  }
`;

export function createConfetti(desk: Desk, count: number): Mesh {
  const pieces = new Polygons({ position: 3, corner: 4 });
  for (let i = 0; i < count; i++) {
    const position = [(scatter(i, 1) - scatter(i, 5)) * 7, scatter(i, 2), scatter(i, 3) * 7 - 3];
    pieces.add(SQUARE.map((corner) => ({ position, corner: [...corner, i / count, scatter(i, 4)] })));
  }
  return new Mesh(pieces.toGeometry(), desk.material(VERTEX, PLAIN_FRAGMENT, { side: DoubleSide }));
}
