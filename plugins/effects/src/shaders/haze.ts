import { CustomBlending, OneFactor, OneMinusDstColorFactor, type ShaderMaterialParameters } from 'three';
import { FLIGHT } from './flight';
import { GLOW } from './glow';

/** Soft clouds that swell, curl and thin out. They face the camera, and fade before they cut into the floor. */
export const HAZE: ShaderMaterialParameters = {
  ...GLOW,
  // Each cloud adds less than the last, so a bank of them seen from its end doesn't burn out.
  blending: CustomBlending,
  blendSrc: OneMinusDstColorFactor,
  blendDst: OneFactor,
  vertexShader: /* glsl */ `
    ${FLIGHT}
    // How many times over the clouds may cover a picture, and how many there are at the full amount.
    uniform float layers, most;
    varying vec3 vColor;
    varying vec3 vPlace;
    varying vec2 vCurl;
    void main() {
      Flight one = launch(2.5);
      vec4 luck = one.luck;
      vec3 drift = vec3(luck.x - 0.5, luck.y * 0.3, luck.z - 0.5) * 0.4;
      vec3 middle = flown(one, one.time, mix(0.6, 2.6, luck.w), 1.2, drift);
      vec3 seen = (viewMatrix * vec4(middle, 1.0)).xyz;
      float reach = one.size * mix(1.2, 1.8, luck.y) * (1.0 - 0.65 * exp(-one.time * 0.9));

      // Large clouds are dear to fill, so a close shot draws fewer of them, and thicker.
      float cover = min(1.0, pow(one.size * 1.5 / halfHeightAt(seen), 2.0));
      float kept = min(count, layers / cover);
      float light = clamp(kept - particle, 0.0, 1.0) * sqrt(count / kept) * 7.0 / most;
      light *= weight * one.presence * smoothstep(0.0, mix(0.04, 0.25, stream), one.spent);
      light *= (1.0 - smoothstep(0.4, 1.0, one.spent)) * smoothstep(0.5, 2.5, -seen.z);

      vec3 corner = vec3(position.x * 1.8, position.y, 0.0) * reach;
      vColor = one.color * light;
      vPlace = vec3(position.xy, (middle + corner * mat3(viewMatrix)).y);
      float turn = luck.z * TURN + one.time * (luck.x - 0.5) * 0.4;
      vCurl = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * position.xy * 3.2 + luck.xw * 20.0 + one.time * 0.25;
      gl_Position = light > 0.0 ? projectionMatrix * vec4(seen + corner, 1.0) : NOWHERE;
    }
  `,
  fragmentShader: /* glsl */ `
    varying vec3 vColor;
    varying vec3 vPlace;
    varying vec2 vCurl;
    void main() {
      float body = max(0.0, 1.0 - dot(vPlace.xy, vPlace.xy));
      float wisps = 0.7 + 0.3 * sin(vCurl.x + 1.6 * sin(vCurl.y));
      gl_FragColor = vec4(vColor * (body * body * wisps * clamp(abs(vPlace.z) * 2.5, 0.0, 1.0)), 1.0);
    }
  `,
};
