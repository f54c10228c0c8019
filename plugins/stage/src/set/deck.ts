import { Mesh, PlaneGeometry } from 'three';
import type { Desk } from '../desk';
import { type Feed, PICTURE } from '../wall/feed';
import { DECK, WALL } from './layout';

const VERTEX = /* glsl */ `
  varying vec2 vFloor;
  void main() {
    vFloor = position.xz;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }
`;

/** The reflection follows the bounced ray to the wall's plane, so nothing is drawn twice. */
const FRAGMENT = /* glsl */ `
  ${PICTURE}
  varying vec2 vFloor;
  void main() {
    float ahead = max(0.05, cameraPosition.z - vFloor.y);
    float behind = vFloor.y - float(${DECK.back});
    vec2 hit = vec2(vFloor.x, 0.0) + vec2(vFloor.x - cameraPosition.x, cameraPosition.y) * (behind / ahead);
    vec2 place = hit / vec2(${WALL.halfWidth * 2}, ${WALL.height}) + vec2(0.5, 0.0);
    vec3 color = picture(place) * clamp(0.5 - place.y * 0.5, 0.0, 1.0);
    color += vec3(0.03, 0.02, 0.1) + (primary + secondary) * (0.075 - behind * 0.006);

    // Rings of light let into the floor, which ripple out from the centre on the beat.
    float radius = length(vFloor);
    float line = max(0.0, 1.0 - abs(fract(radius * 0.625) - 0.5) * 22.0);
    float ripple = fract(radius * 0.156 - beat * 0.25);
    gl_FragColor = shown(color + secondary * line * (1.0 - tiles) * (0.1 + ripple * ripple * (0.4 + kick * 0.5)));
  }
`;

/** The deck's glossy top. */
export function createDeck(desk: Desk, feed: Feed): Mesh {
  const top = new PlaneGeometry(DECK.halfWidth * 2, DECK.front - DECK.back)
    .rotateX(-Math.PI / 2)
    .translate(0, 0, (DECK.front + DECK.back) / 2);
  return new Mesh(top, desk.material(VERTEX, FRAGMENT, { uniforms: feed.uniforms }));
}
