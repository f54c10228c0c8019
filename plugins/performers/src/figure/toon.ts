import { ShaderMaterial, UniformsLib, UniformsUtils } from 'three';

/**
 * A hemisphere light's sky colour is the front light and its ground colour fills the shadows. Directional
 * lights draw the rim. Spot and point lights colour the side that faces them, and the rim from behind; they are
 * worked out for each vertex, and their decay is ignored. With no lights at all, a figure is lit in plain white.
 */
const VERTEX = /* glsl */ `
  #include <common>
  #include <skinning_pars_vertex>
  // Declared here because three's chunk of lights compiles only in a fragment shader.
  #if NUM_SPOT_LIGHTS > 0
    struct SpotLight {
      vec3 position; vec3 direction; vec3 color; float distance; float decay; float coneCos; float penumbraCos;
    };
    uniform SpotLight spotLights[NUM_SPOT_LIGHTS];
  #endif
  #if NUM_POINT_LIGHTS > 0
    struct PointLight { vec3 position; vec3 color; float distance; float decay; };
    uniform PointLight pointLights[NUM_POINT_LIGHTS];
  #endif
  #if NUM_DIR_LIGHTS > 0
    struct DirectionalLight { vec3 direction; vec3 color; };
    uniform DirectionalLight directionalLights[NUM_DIR_LIGHTS];
  #endif
  attribute vec4 paint;
  varying vec4 vPaint;
  varying vec3 vShape;
  varying vec3 vRim;
  varying vec4 vLamps;
  #ifdef FACE
    varying vec2 vFace;
  #endif

  vec3 lamps = vec3(0.0);
  vec3 backlight = vec3(0.0);

  void shine(vec3 way, vec3 facing, vec3 color, float range, vec3 axis, float outer, float inner) {
    float far2 = dot(way, way);
    way *= inversesqrt(far2);
    float cone = saturate((dot(way, axis) - outer) / (inner - outer));
    float reach = range > 0.0 ? saturate(1.0 - pow2(far2 / pow2(range))) : 1.0;
    float lit = cone * reach * saturate(dot(facing, way) * 1.5 + 0.55);
    color *= lit * lit * RECIPROCAL_PI;
    lamps += color;
    backlight += color * saturate(0.2 - way.z);
  }

  void main() {
    // Bone matrices already lead to world space, and no point has more than two.
    mat4 bone = getBoneMatrix(skinIndex.x) * skinWeight.x + getBoneMatrix(skinIndex.y) * skinWeight.y;
    vec4 seen = viewMatrix * (bone * vec4(position, 1.0));
    vec3 outward = normalize(mat3(bone) * normal);
    vec3 facing = mat3(viewMatrix) * outward;
    vRim = vec3(0.0);
    #if NUM_DIR_LIGHTS > 0
      for (int i = 0; i < NUM_DIR_LIGHTS; i++) {
        vRim += directionalLights[i].color * saturate(dot(facing, directionalLights[i].direction) + 0.25);
      }
    #endif
    // Unrolled, because software rendering is slow to index an array of uniforms.
    #if NUM_SPOT_LIGHTS > 0
      #pragma unroll_loop_start
      for (int i = 0; i < NUM_SPOT_LIGHTS; i++) {
        shine(spotLights[i].position - seen.xyz, facing, spotLights[i].color, spotLights[i].distance,
          spotLights[i].direction, spotLights[i].coneCos, spotLights[i].penumbraCos + 1e-5);
      }
      #pragma unroll_loop_end
    #endif
    #if NUM_POINT_LIGHTS > 0
      #pragma unroll_loop_start
      for (int i = 0; i < NUM_POINT_LIGHTS; i++) {
        shine(pointLights[i].position - seen.xyz, facing, pointLights[i].color, pointLights[i].distance,
          vec3(0.0), -1.0, 0.0);
      }
      #pragma unroll_loop_end
    #endif
    // Past full, more light keeps its hue instead of burning out to white.
    float peak = max3(lamps);
    vLamps = sqrt(vec4(lamps, peak) / max(1.0, peak * 0.8 + 0.2));
    vRim += sqrt(backlight) * 0.8;
    vPaint = paint;
    vShape = vec3(dot(outward, vec3(0.36, 0.45, 0.82)), 1.0 + dot(facing, normalize(seen.xyz)), facing.y);
    #ifdef FACE
      vRim *= 0.45;
      vFace = (position.xy - vec2(0.0, FACE)) * 10.0;
    #endif
    gl_Position = projectionMatrix * seen;
  }
`;

const fragment = (decorate: string): string => /* glsl */ `
  #include <common>
  #include <lights_pars_begin>
  varying vec4 vPaint;
  varying vec3 vShape;
  varying vec3 vRim;
  varying vec4 vLamps;
  ${decorate}

  void main() {
    #if NUM_HEMI_LIGHTS > 0
      vec3 light = sqrt(hemisphereLights[0].skyColor * RECIPROCAL_PI);
      vec3 shadow = sqrt(hemisphereLights[0].groundColor * RECIPROCAL_PI);
    #else
      vec3 light = vec3(1.0);
      vec3 shadow = vec3(0.7, 0.64, 0.76);
    #endif
    vec3 color = decorate(vPaint.rgb);
    color += vPaint.a * 0.17 * saturate(2.2 - abs(vShape.z - 0.56) * 26.0);
    float front = saturate(vShape.x * 6.0 - 1.3) * 0.62 + saturate(vShape.x) * 0.42;
    // A lamp takes the place of some front light, so that its colour shows on a bright stage too.
    color *= mix(shadow, light, front) * (1.0 - vLamps.a * 0.6) + vLamps.rgb * (0.62 + front * 0.16);
    color += vRim * saturate(vShape.y * 3.5 - 1.6) * (1.15 - color * 0.75);
    // Colours are worked out as displayed; a linear render target gets a cheap approximation.
    gl_FragColor = vec4(linearToOutputTexel(vec4(0.5)).r > 0.6 ? color : color * color, 1.0);
  }
`;

/** Two-tone shading for a sculpture. `decorate` is GLSL that defines `vec3 decorate(vec3 paint)`. */
export function createToonMaterial(decorate = 'vec3 decorate(vec3 paint) { return paint; }'): ShaderMaterial {
  return new ShaderMaterial({
    lights: true,
    uniforms: UniformsUtils.clone(UniformsLib.lights),
    vertexShader: VERTEX,
    fragmentShader: fragment(decorate),
  });
}
