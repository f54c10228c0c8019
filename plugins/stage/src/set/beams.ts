import { Color, DoubleSide, Mesh, Vector3 } from 'three';
import { type Desk, GLOW } from '../desk';
import type { Look } from '../look';
import { aim, FIXTURES } from './fixtures';
import { Polygons, SQUARE } from './polygons';

const AIMED = /* glsl */ `
  uniform vec3 ends[${FIXTURES.length}];
  uniform vec3 tints[${FIXTURES.length}];
  // Across, along, the fixture's number, and 1 for a pool on the deck.
  attribute vec4 corner;
  varying vec3 vColor;
  varying vec2 vPlace;
`;

/** A beam is a ribbon that turns about its axis to face each camera, and fades where a lens is inside it. */
const BEAM_VERTEX = /* glsl */ `
  ${AIMED}
  void main() {
    vec3 end = ends[int(corner.z)];
    vec3 middle = mix(position, end, corner.y);
    vec3 toCamera = cameraPosition - middle;
    vec3 across = cross(normalize(end - position), toCamera);
    float width = mix(0.07, end.y > 0.0 ? 0.5 : 0.7, corner.y);
    vPlace = vec2(corner.x * width, width);
    float fade = 1.0 - corner.y;
    vColor = (tints[int(corner.z)] * (fade * fade * 0.75 + (end.y > 0.0 ? fade * 0.25 : 0.15))) * smoothstep(0.6, 2.5, length(across));
    gl_Position = projectionMatrix * modelViewMatrix * vec4(middle + normalize(across) * vPlace.x, 1.0);
  }
`;

const BEAM_FRAGMENT = /* glsl */ `
  varying vec3 vColor;
  varying vec2 vPlace;
  void main() {
    float across = vPlace.x / vPlace.y;
    gl_FragColor = shown(vColor * max(0.0, 1.0 - across * across));
  }
`;

const SPOT_VERTEX = /* glsl */ `
  ${AIMED}
  varying float vLens;
  void main() {
    vPlace = corner.xy;
    vLens = 1.0 - corner.w;
    vColor = tints[int(corner.z)];
    vec4 lens = modelViewMatrix * vec4(position, 1.0) + vec4(corner.xy * 0.5, 0.3, 0.0);
    vec4 pool = modelViewMatrix * vec4(ends[int(corner.z)] + vec3(corner.x * 0.8, 0.012, -corner.y * 0.95), 1.0);
    gl_Position = projectionMatrix * mix(lens, pool, corner.w);
  }
`;

const SPOT_FRAGMENT = /* glsl */ `
  varying vec3 vColor;
  varying vec2 vPlace;
  varying float vLens;
  void main() {
    float near = max(0.0, 1.0 - length(vPlace));
    vec3 lens = vColor * near * near * 1.3 + max(0.0, near - 0.74) * 6.0 * dot(vColor, vec3(0.6));
    gl_FragColor = shown(mix(vColor * min(near * 1.1, 0.36), lens, vLens));
  }
`;

const SEGMENTS = 3;
const HAZE = new Color(0.12, 0.12, 0.12);

export interface Beams {
  meshes: Mesh[];
  update(look: Look, beat: number): void;
}

/** Each fixture's shaft of light, the glare of its lens, and its pool on the deck. */
export function createBeams(desk: Desk): Beams {
  const shafts = new Polygons({ position: 3, corner: 4 });
  const spots = new Polygons({ position: 3, corner: 4 });
  FIXTURES.forEach(({ at: position, hung }, index) => {
    for (let i = 0; i < SEGMENTS; i++) {
      shafts.add(SQUARE.map(([u, v]) => ({ position, corner: [u, (i + (v + 1) / 2) / SEGMENTS, index, 0] })));
    }
    for (const pool of hung ? [0, 1] : [0])
      spots.add(SQUARE.map(([u, v]) => ({ position, corner: [u, v, index, pool] })));
  });
  const heads = FIXTURES.map((fixture) => ({ fixture, end: new Vector3(), tint: new Color() }));
  const uniforms = {
    ends: { value: heads.map(({ end }) => end) },
    tints: { value: heads.map(({ tint }) => tint) },
  };
  const settings = { ...GLOW, side: DoubleSide, forceSinglePass: true, uniforms };
  return {
    meshes: [
      new Mesh(shafts.toGeometry(), desk.material(BEAM_VERTEX, BEAM_FRAGMENT, settings)),
      new Mesh(spots.toGeometry(), desk.material(SPOT_VERTEX, SPOT_FRAGMENT, settings)),
    ],
    update(look, beat) {
      for (const { fixture, end, tint } of heads) {
        const beam = aim(fixture, look, beat);
        end.set(...beam.end);
        tint
          .copy(fixture.rank % 2 ? desk.primary : desk.secondary)
          .add(HAZE)
          .multiplyScalar(beam.level);
      }
    },
  };
}
