import {
  CustomBlending,
  DoubleSide,
  Mesh,
  OneFactor,
  OneMinusSrcColorFactor,
  UniformsLib,
  UniformsUtils,
} from 'three';
import { type Desk, GLOW } from '../desk';
import { DECK } from './layout';
import { Polygons, SQUARE } from './polygons';

const MOST_POOLS = 32;

/**
 * Each of the scene's spot and point lights gets a rectangle of deck just big enough for its pool, and a dark
 * one gets none. Without a GPU that is far cheaper than asking every pixel of the deck about every light.
 */
const VERTEX = /* glsl */ `
  struct Lamp { vec3 position; vec3 back; vec3 color; float range; float outer; float inner; };
  #if NUM_SPOT_LIGHTS > 0
    struct Spot { vec3 position; vec3 direction; vec3 color; float distance; float coneCos; float penumbraCos; };
    uniform Spot spotLights[NUM_SPOT_LIGHTS];
  #endif
  #if NUM_POINT_LIGHTS > 0
    struct Point { vec3 position; vec3 color; float distance; };
    uniform Point pointLights[NUM_POINT_LIGHTS];
  #endif
  // The way to the light in ranges, and how much of it is along the cone's axis.
  varying vec4 vWay;
  varying vec3 vColor;
  varying vec2 vEdge;

  Lamp lampAt(int i) {
    #if NUM_SPOT_LIGHTS > 0
      if (i < NUM_SPOT_LIGHTS) {
        Spot spot = spotLights[i];
        return Lamp(spot.position, spot.direction, spot.color, spot.distance, spot.coneCos, spot.penumbraCos);
      }
    #endif
    i -= NUM_SPOT_LIGHTS;
    #if NUM_POINT_LIGHTS > 0
      if (i < NUM_POINT_LIGHTS) {
        Point point = pointLights[i];
        return Lamp(point.position, vec3(0.0), point.color, point.distance, -2.0, -1.0);
      }
    #endif
    return Lamp(vec3(0.0), vec3(0.0), vec3(0.0), 1.0, -2.0, -1.0);
  }

  // The least and the greatest X and Z of the ellipse in which a cone meets the floor, if it closes.
  vec4 ellipseBounds(vec3 at, vec3 axis, float cosine) {
    float sine2 = 1.0 - cosine * cosine;
    float closing = axis.y * axis.y - sine2;
    if (cosine <= 0.0 || closing < 0.001) return vec4(-1e3, -1e3, 1e3, 1e3);
    if (axis.y > 0.0) return vec4(0.0);
    vec2 middle = at.xz - axis.xz * axis.y * at.y / closing;
    vec2 reach = at.y * sqrt(sine2 * max(vec2(0.0), cosine * cosine - axis.zx * axis.zx)) / closing;
    return vec4(middle - reach, middle + reach);
  }

  void main() {
    Lamp lamp = lampAt(int(position.z));
    // Three gives lights as the camera sees them.
    vec3 at = cameraPosition + lamp.position * mat3(viewMatrix);
    vec3 back = lamp.back * mat3(viewMatrix);
    float range = lamp.range > 0.0 ? lamp.range : 1e3;
    float radius = at.y > 0.0 && lamp.color != vec3(0.0) ? sqrt(max(0.0, range * range - at.y * at.y)) : 0.0;
    vec4 bounds = ellipseBounds(at, -back, lamp.outer);
    vec2 least = max(max(bounds.xy, at.xz - radius), vec2(${-DECK.halfWidth}, ${DECK.back}));
    vec2 most = max(least, min(min(bounds.zw, at.xz + radius), vec2(${DECK.halfWidth}, ${DECK.front})));
    vec3 point = vec3(mix(least, most, position.xy * 0.5 + 0.5), 0.004).xzy;
    vec3 way = (at - point) / range;
    vWay = vec4(way, dot(way, back));
    vColor = sqrt(lamp.color * 0.3183) * 0.5;
    vEdge = vec2(lamp.outer, 1.0 / max(1e-5, lamp.inner - lamp.outer));
    gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  varying vec4 vWay;
  varying vec3 vColor;
  varying vec2 vEdge;
  void main() {
    float far2 = dot(vWay.xyz, vWay.xyz);
    vec2 slant = vWay.yw * inversesqrt(far2);
    float cone = clamp((slant.y - vEdge.x) * vEdge.y, 0.0, 1.0);
    gl_FragColor = shown(vColor * cone * slant.x * max(0.0, 1.0 - far2 * far2));
  }
`;

/** The light that any plugin's spot and point lights throw on the deck. */
export function createPools(desk: Desk): Mesh {
  const pools = new Polygons({ position: 3 });
  for (let i = 0; i < MOST_POOLS; i++) pools.add(SQUARE.map((corner) => ({ position: [...corner, i] })));
  const uniforms = UniformsUtils.clone(UniformsLib.lights);
  // Pools that overlap come ever closer to white, rather than burning out.
  const screen = { blending: CustomBlending, blendSrc: OneFactor, blendDst: OneMinusSrcColorFactor };
  const settings = { ...GLOW, ...screen, side: DoubleSide, forceSinglePass: true, lights: true, uniforms };
  return new Mesh(pools.toGeometry(), desk.material(VERTEX, FRAGMENT, settings));
}
