import { DoubleSide, Mesh } from 'three';
import { type Desk, GLOW } from '../desk';
import { scatter } from '../scatter';
import { DECK, WALL } from './layout';
import { Polygons, SQUARE } from './polygons';

const SPECKS = 420;
const RAYS = 70;

/** Each mirror's ray turns with the ball, and lands on the deck or the wall, whichever comes first. */
const VERTEX = /* glsl */ `
  // The corner, 1 for a ray in the air rather than its speck, and a seed.
  attribute vec4 corner;
  varying vec3 vColor;
  varying vec2 vPlace;
  const vec3 BALL = vec3(0.0, 4.2, -0.5);
  void main() {
    float turn = beat * 0.11;
    vec3 ray = position;
    ray.xz = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * ray.xz;
    float toDeck = BALL.y / max(0.01, -ray.y);
    float toWall = (BALL.z - float(${DECK.back})) / max(0.01, -ray.z);
    float far = min(toDeck, toWall) - 0.03;
    vec3 hit = BALL + ray * far;
    bool lands = abs(hit.x) < float(${DECK.halfWidth}) && hit.y < float(${WALL.height}) && hit.z < float(${DECK.front});
    vec2 size = corner.xy * (0.03 + far * 0.007);
    vec3 point = lands ? hit + (toDeck < toWall ? vec3(size.x, 0.0, size.y) : vec3(size, 0.0)) : BALL;
    vColor = (mix(primary, secondary, step(0.5, corner.w)) * 0.45 + 0.55) * glitter;
    vPlace = corner.xy;
    if (corner.z > 0.5) {
      float along = corner.y * 0.5 + 0.5;
      point = BALL + ray * mix(0.5, min(far, 3.0 + corner.w * 3.5), along);
      point += normalize(cross(ray, cameraPosition - point)) * corner.x * (0.012 + along * 0.03);
      vColor *= (1.0 - along) * 0.5;
      vPlace.y = 0.0;
    }
    gl_Position = projectionMatrix * modelViewMatrix * vec4(glitter > 0.0 ? point : BALL, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  varying vec3 vColor;
  varying vec2 vPlace;
  void main() { gl_FragColor = shown(vColor * max(0.0, 1.0 - dot(vPlace, vPlace))); }
`;

/** The rays and specks of a mirror ball over centre stage. The ball itself is a prop. */
export function createGlitter(desk: Desk): Mesh {
  const glitter = new Polygons({ position: 3, corner: 4 });
  const goldenAngle = Math.PI * (3 - Math.sqrt(5));
  for (let i = 0; i < SPECKS; i++) {
    const y = -1 + (1.45 * (i + 0.5)) / SPECKS;
    const level = Math.sqrt(1 - y * y);
    const position = [Math.cos(i * goldenAngle) * level, y, Math.sin(i * goldenAngle) * level];
    for (const inAir of i % (SPECKS / RAYS) === 0 ? [0, 1] : [0])
      glitter.add(SQUARE.map((corner) => ({ position, corner: [...corner, inAir, scatter(i, 8)] })));
  }
  const settings = { ...GLOW, side: DoubleSide, forceSinglePass: true };
  return new Mesh(glitter.toGeometry(), desk.material(VERTEX, FRAGMENT, settings));
}
