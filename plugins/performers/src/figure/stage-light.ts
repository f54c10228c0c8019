/**
 * A hemisphere light's sky colour is the front light and its ground colour fills the shadows. Directional
 * lights draw the rim. Spot and point lights colour the side that faces them, and the rim from behind; they are
 * worked out for each vertex, and their decay is ignored. With no lights at all, a performer is lit in plain white.
 */
export const LIGHT_VERTEX = /* glsl */ `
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
  varying vec3 vRim;
  varying vec4 vLamps;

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

  // Of a vertex and its normal, in the camera's space.
  void gatherLight(vec3 seen, vec3 facing) {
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
        shine(spotLights[i].position - seen, facing, spotLights[i].color, spotLights[i].distance,
          spotLights[i].direction, spotLights[i].coneCos, spotLights[i].penumbraCos + 1e-5);
      }
      #pragma unroll_loop_end
    #endif
    #if NUM_POINT_LIGHTS > 0
      #pragma unroll_loop_start
      for (int i = 0; i < NUM_POINT_LIGHTS; i++) {
        shine(pointLights[i].position - seen, facing, pointLights[i].color, pointLights[i].distance,
          vec3(0.0), -1.0, 0.0);
      }
      #pragma unroll_loop_end
    #endif
    // Past full, more light keeps its hue instead of burning out to white.
    float peak = max3(lamps);
    vLamps = sqrt(vec4(lamps, peak) / max(1.0, peak * 0.8 + 0.2));
    vRim += sqrt(backlight) * 0.8;
  }
`;

/** Needs three's `lights_pars_begin`. */
export const LIGHT_FRAGMENT = /* glsl */ `
  varying vec3 vRim;
  varying vec4 vLamps;

  // Colours are as displayed. front is how much of the front light falls here, and edge is 1 at the outline.
  vec3 stageLit(vec3 color, float front, float edge) {
    #if NUM_HEMI_LIGHTS > 0
      vec3 light = sqrt(hemisphereLights[0].skyColor * RECIPROCAL_PI);
      vec3 shadow = sqrt(hemisphereLights[0].groundColor * RECIPROCAL_PI);
    #else
      vec3 light = vec3(1.0);
      vec3 shadow = vec3(0.7, 0.64, 0.76);
    #endif
    // A lamp takes the place of some front light, so that its colour shows on a bright stage too.
    color *= mix(shadow, light, front) * (1.0 - vLamps.a * 0.6) + vLamps.rgb * (0.62 + front * 0.16);
    return color + vRim * saturate(edge * 3.5 - 1.6) * (1.15 - color * 0.75);
  }
`;

/** Where the front light comes from, on the stage. */
export const KEY_LIGHT = 'vec3(0.36, 0.45, 0.82)';
