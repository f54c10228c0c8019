import type { ShaderMaterialParameters } from 'three';
import { FLIGHT } from './flight';
import { GLOW } from './glow';

/** Streaks from where each spark was a moment ago to where it is. They leave white-hot, and twinkle as they cool. */
export const SPARKS: ShaderMaterialParameters = {
  ...GLOW,
  vertexShader: /* glsl */ `
    ${FLIGHT}
    varying vec3 vColor;
    varying vec2 vPlace;
    vec3 seenAt(Flight one, float time) {
      vec3 point = flown(one, max(0.0, time), mix(6.0, 12.5, one.luck.x), 1.5, vec3(0.0, -5.5, 0.0));
      return (viewMatrix * vec4(point, 1.0)).xyz;
    }
    void main() {
      Flight one = launch(0.8);
      vec3 head = seenAt(one, one.time);
      vec3 tail = seenAt(one, one.time - mix(0.03, 0.08, one.luck.y));
      vec2 along = normalize(head.xy - tail.xy + vec2(0.0, 1e-5));
      // A streak under a pixel wide would break up, and one at the lens would fill the picture.
      float picture = halfHeightAt(head);
      float reach = clamp(0.013, picture * 0.006, picture * 0.014) * one.size;
      vec3 seen = position.y > 0.0 ? head : tail;
      seen.xy += (vec2(along.y, -along.x) * position.x + along * position.y) * reach;

      float heat = 1.0 - one.spent;
      float twinkle = 1.0 + one.spent * 0.7 * sin(one.time * mix(30.0, 60.0, one.luck.z) + one.luck.w * TURN);
      float light = one.presence * share() * smoothstep(0.0, 0.35, heat) * smoothstep(0.8, 2.0, -head.z) * twinkle;
      vColor = (one.color * 1.1 + heat * heat * heat * 0.4) * light;
      vPlace = position.xy;
      gl_Position = light > 0.0 ? projectionMatrix * vec4(seen, 1.0) : NOWHERE;
    }
  `,
  fragmentShader: /* glsl */ `
    varying vec3 vColor;
    varying vec2 vPlace;
    void main() {
      float trail = min(vPlace.y * 0.55 + 0.55, (1.0 - vPlace.y) * 6.0);
      gl_FragColor = vec4(vColor * (1.0 - vPlace.x * vPlace.x) * trail, 1.0);
    }
  `,
};
