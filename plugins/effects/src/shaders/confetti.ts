import { DoubleSide, type ShaderMaterialParameters } from 'three';
import { FLIGHT } from './flight';

/** Slips of paper that shoot out, stall, and flutter down, flashing as they turn to the light. */
export const CONFETTI: ShaderMaterialParameters = {
  side: DoubleSide,
  vertexShader: /* glsl */ `
    ${FLIGHT}
    varying vec3 vColor;
    void main() {
      Flight one = launch(1.5);
      vec4 luck = one.luck;
      vec3 middle = flown(one, one.time, mix(5.0, 18.0, sqrt(luck.x)), 2.4, vec3(0.0, -mix(0.45, 0.9, luck.y), 0.0));
      float swing = one.time * mix(2.2, 4.2, luck.z) + luck.w * TURN;
      vec2 way = vec2(cos(luck.y * 50.0), sin(luck.y * 50.0));
      float stalled = smoothstep(0.0, 1.2, one.time);
      // Like a falling leaf, it swings from side to side and lifts at each end.
      middle.xz += way * (sin(swing) * 0.16 + one.time * 0.14) * stalled;
      middle.y -= cos(swing * 2.0) * 0.03 * stalled;

      float roll = one.time * mix(5.0, 11.0, luck.w) + luck.x * 40.0;
      float tilt = cos(swing) * 0.8 + luck.z * TURN;
      vec3 along = vec3(way.x * cos(tilt), sin(tilt), way.y * cos(tilt));
      vec3 level = vec3(-way.y, 0.0, way.x);
      vec3 across = level * cos(roll) + cross(along, level) * sin(roll);
      float facing = abs(dot(cross(along, across), vec3(0.0, 0.6, 0.8)));
      vColor = one.color * (0.68 + facing * 0.4) + pow(facing, 12.0) * 0.35;

      vec3 seen = (viewMatrix * vec4(middle, 1.0)).xyz;
      // A piece is never lost in a wide shot, and never covers a face in a close one.
      float picture = halfHeightAt(seen);
      float reach = clamp(0.036, picture * 0.008, picture * 0.035) * one.size * smoothstep(0.6, 1.6, -seen.z);
      reach *= one.presence * share() * smoothstep(0.0, 0.1, one.time) * (1.0 - smoothstep(0.9, 1.0, one.spent));
      seen += mat3(viewMatrix) * (along * position.x + across * position.y * 0.6) * reach;
      gl_Position = reach > 0.0 ? projectionMatrix * vec4(seen, 1.0) : NOWHERE;
    }
  `,
  fragmentShader: /* glsl */ `
    varying vec3 vColor;
    void main() { gl_FragColor = vec4(vColor, 1.0); }
  `,
};
