import {
  Color,
  CustomBlending,
  CylinderGeometry,
  LinearSRGBColorSpace,
  MathUtils,
  Mesh,
  OneFactor,
  OneMinusSrcColorFactor,
  PlaneGeometry,
  ShaderMaterial,
} from 'three';
import type { Light, LightState } from '../model';

/** Colours here are as displayed, so that light adds up on screen without a power a pixel. */
const UNIFORMS = /* glsl */ `
  uniform vec3 tint;
  uniform float haze;
  uniform float range;
  // The tangent of half the cone, and the radius of the lens.
  uniform float spread;
  uniform float lens;
`;

/**
 * Only the cone's far side is drawn, brightest where the eye looks through the most air. Whoever stands in
 * the beam hides that side, and so is not veiled in a close-up.
 */
const BEAM_VERTEX = /* glsl */ `
  ${UNIFORMS}
  varying vec4 vGlow;
  void main() {
    vec3 origin = modelMatrix[3].xyz;
    vec3 axis = -normalize(modelMatrix[2].xyz);
    vec3 outward = normalize(modelMatrix[0].xyz) * position.x + normalize(modelMatrix[1].xyz) * position.y;
    vec3 ray = normalize(axis + outward * spread);
    vec3 start = origin + outward * lens;
    float reach = start.y > 0.0 && ray.y < 0.0 ? min(range, -start.y / ray.y) : range;
    // The rings crowd towards the ends, where the brightness changes fastest.
    float far = smoothstep(0.0, 1.0, position.z) * reach;
    vec3 point = start + ray * far;

    vec3 sight = normalize(point - cameraPosition);
    float depth = dot(sight, normalize(outward - axis * spread)) / max(0.35, length(cross(sight, ray)));
    float turn = atan(position.y, position.x);
    float shafts = 1.0 + 0.2 * sin(turn * 7.0) * sin(turn * 4.0 + 1.0);
    float thinning = (1.0 - far * far / (range * range)) / (1.0 + far * (0.04 + spread * 1.1));
    // It melts into its pool, or its foot would draw a line on the deck.
    if (ray.y < 0.0) thinning *= smoothstep(0.0, 0.8, abs(point.y));
    gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
    // A beam that fills the picture would only turn it milky.
    float onScreen = (lens + far * spread) * projectionMatrix[0][0] / distance(point, cameraPosition);
    vGlow = vec4(tint * haze * shafts * thinning * 1.3 / (1.0 + onScreen * onScreen * 4.0), depth);
  }
`;

const BEAM_FRAGMENT = /* glsl */ `
  varying vec4 vGlow;
  void main() {
    float depth = clamp(vGlow.a, 0.0, 1.0);
    gl_FragColor = vec4(vGlow.rgb * depth * depth, 1.0);
  }
`;

/** A square that faces the camera, and grows as the beam turns towards it. */
const GLARE_VERTEX = /* glsl */ `
  ${UNIFORMS}
  varying vec2 vPlace;
  varying vec3 vGlow;
  void main() {
    vec4 seen = modelViewMatrix[3];
    vec3 toCamera = -normalize(seen.xyz);
    #ifdef ALL_ROUND
      float facing = 1.0;
      float size = 0.4 + haze * 1.4;
    #else
      float aligned = dot(toCamera, -normalize(modelViewMatrix[2].xyz));
      float facing = smoothstep(-0.15, 0.45, aligned);
      float size = lens * 3.0 + haze * (0.5 + 1.5 * smoothstep(0.6, 1.0, aligned));
    #endif
    vPlace = position.xy;
    vGlow = tint * facing;
    seen.xyz += toCamera * 0.3 + vec3(position.xy * min(size, -seen.z * 0.3), 0.0);
    gl_Position = projectionMatrix * seen;
  }
`;

const GLARE_FRAGMENT = /* glsl */ `
  varying vec2 vPlace;
  varying vec3 vGlow;
  void main() {
    float near = max(0.0, 1.0 - length(vPlace));
    float streak = max(0.0, 1.0 - abs(vPlace.y) * 22.0) * near;
    float core = max(0.0, near - 0.8) * 5.0 * dot(vGlow, vec3(0.6));
    gl_FragColor = vec4(vGlow * (near * near * near + streak * 0.5) + core, 1.0);
  }
`;

/** Lights that overlap come ever closer to white, rather than burning out. */
const SCREEN = { blending: CustomBlending, blendSrc: OneFactor, blendDst: OneMinusSrcColorFactor } as const;

export interface Haze {
  /** They belong at the lens, looking along −Z. */
  meshes: Mesh[];
  update(state: LightState, lensRadius: number): void;
}

/** What shows of a light in the air: its beam, and the glare of its lens. */
export function createHaze(kind: Light['kind']): Haze {
  const uniforms = {
    tint: { value: new Color() },
    haze: { value: 0 },
    range: { value: 1 },
    spread: { value: 0 },
    lens: { value: 0 },
  };
  const glow = { uniforms, ...SCREEN, transparent: true, depthWrite: false };
  const glare = new Mesh(
    new PlaneGeometry(2, 2),
    new ShaderMaterial({
      ...glow,
      vertexShader: GLARE_VERTEX,
      fragmentShader: GLARE_FRAGMENT,
      defines: { ALL_ROUND: kind === 'point' },
    }),
  );
  // A unit tube from z = 0 to 1, which the shader lays along −Z. That mirrors it, so its front is the far side.
  const beam =
    kind === 'point'
      ? undefined
      : new Mesh(
          new CylinderGeometry(1, 1, 1, 28, 6, true).rotateX(Math.PI / 2).translate(0, 0, 0.5),
          new ShaderMaterial({ ...glow, vertexShader: BEAM_VERTEX, fragmentShader: BEAM_FRAGMENT }),
        );
  const meshes = beam ? [beam, glare] : [glare];
  // The shaders move vertices, so the geometry's bounds say nothing.
  for (const mesh of meshes) mesh.frustumCulled = false;

  return {
    meshes,
    update({ color, intensity, haze, range, cone }, lensRadius) {
      uniforms.tint.value
        .setStyle(color, LinearSRGBColorSpace)
        .multiplyScalar(Math.min(intensity, Math.sqrt(intensity)));
      uniforms.haze.value = haze;
      uniforms.range.value = range;
      uniforms.spread.value = Math.tan(MathUtils.degToRad(cone / 2));
      uniforms.lens.value = lensRadius;
      glare.visible = intensity > 0;
      if (beam) beam.visible = intensity > 0 && haze > 0;
    },
  };
}
