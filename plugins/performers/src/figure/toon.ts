import { ShaderMaterial, UniformsLib, UniformsUtils } from 'three';
import { KEY_LIGHT, LIGHT_FRAGMENT, LIGHT_VERTEX } from './stage-light';

const VERTEX = /* glsl */ `
  #include <common>
  #include <skinning_pars_vertex>
  ${LIGHT_VERTEX}
  attribute vec4 paint;
  varying vec4 vPaint;
  varying vec3 vShape;
  #ifdef FACE
    varying vec2 vFace;
  #endif

  void main() {
    // Bone matrices already lead to world space, and no point has more than two.
    mat4 bone = getBoneMatrix(skinIndex.x) * skinWeight.x + getBoneMatrix(skinIndex.y) * skinWeight.y;
    vec4 seen = viewMatrix * (bone * vec4(position, 1.0));
    vec3 outward = normalize(mat3(bone) * normal);
    vec3 facing = mat3(viewMatrix) * outward;
    gatherLight(seen.xyz, facing);
    vPaint = paint;
    vShape = vec3(dot(outward, ${KEY_LIGHT}), 1.0 + dot(facing, normalize(seen.xyz)), facing.y);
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
  ${LIGHT_FRAGMENT}
  ${decorate}

  void main() {
    vec3 color = decorate(vPaint.rgb);
    color += vPaint.a * 0.17 * saturate(2.2 - abs(vShape.z - 0.56) * 26.0);
    float front = saturate(vShape.x * 6.0 - 1.3) * 0.62 + saturate(vShape.x) * 0.42;
    color = stageLit(color, front, vShape.y);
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
