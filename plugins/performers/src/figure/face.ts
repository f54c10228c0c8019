import { type ShaderMaterial, Vector2, Vector3, Vector4 } from 'three';
import { BONE } from '../humanoid/bones';
import { type HumanPose, of } from '../humanoid/human-pose';
import type { Performer } from '../model';
import { ease } from '../motion/rhythm';
import { BODY } from '../motion/skeleton';
import { mix } from '../motion/vector';
import { deepen, INK, paintOf } from './paint';
import { createToonMaterial } from './toon';

/** The features are drawn from distances, so they stay sharp at any size. Units are 10 cm from the head's centre. */
const FEATURES = /* glsl */ `
  varying vec2 vFace;
  uniform vec3 iris;
  uniform vec3 brow;
  uniform float lashes;
  // How open the left and right eyes and the mouth are, and the joy.
  uniform vec4 mood;
  // How far the brows' inner ends are raised, and the whole brows; the frown; and how much wider the mouth is.
  uniform vec4 feeling;
  // How far the irises are to the figure's left, and up.
  uniform vec2 gaze;

  vec3 decorate(vec3 skin) {
    float sharp = 0.8 / (fwidth(vFace.y) + 0.002);
    #define INSIDE(depth) saturate((depth) * sharp + 0.5)
    vec2 p = vec2(abs(vFace.x), vFace.y);
    vec3 ink = brow * 0.3 + vec3(0.07, 0.03, 0.07);

    vec2 cheek = (p - vec2(0.6, -0.6)) * vec2(3.6, 6.5);
    vec3 color = skin * mix(vec3(1.0), vec3(1.0, 0.74, 0.78), saturate(1.0 - dot(cheek, cheek)) * (0.3 + lashes * 0.35));
    color *= mix(vec3(1.0), vec3(0.92, 0.8, 0.8), saturate(p.y * 4.0 + 0.1));

    vec2 e = p - vec2(0.465, -0.27);
    float open = vFace.x > 0.0 ? mood.x : mood.y;
    float u = e.x * 4.1;
    float dome = 1.0 - u * u;
    float full = dome * (1.0 + u * u * 0.7);
    float upper = mix(dome * 0.08 - 0.05, full * (0.14 + lashes * 0.05) + e.x * 0.1 - 0.01, open);
    // The brows are lost in all but the closest shot, so the lids slant with them.
    upper -= e.x * feeling.x * 0.55 * open * saturate(full * 3.0);
    float lower = mix(upper, e.x * 0.12 - 0.04 - full * (0.1 + lashes * 0.04 - mood.w * 0.02), open);
    vec2 pupil = e - vec2(vFace.x > 0.0 ? gaze.x : -gaze.x, gaze.y);
    vec2 i = (pupil + vec2(0.015, 0.0)) * vec2(1.0, 0.78);
    float radius = length(i);
    vec3 ball = mix(iris * 0.3, iris * 1.15 + 0.08, saturate(0.45 - pupil.y * 4.5));
    ball = mix(ball, ink, max(INSIDE(0.058 - radius), INSIDE(radius - 0.128) * 0.7));
    ball = mix(vec3(1.0 - saturate(e.y * 2.0) * 0.6), ball, INSIDE(0.146 - radius));
    vec2 g = vec2(vFace.x > 0.0 ? i.x : -i.x, pupil.y);
    ball = mix(ball, vec3(1.1), max(INSIDE(0.042 - length(g - vec2(0.055, 0.06))), INSIDE(0.02 - length(g + vec2(0.06, 0.08)))));
    color = mix(color, ball, INSIDE(min(upper - e.y, e.y - lower)) * saturate(dome * 20.0) * saturate(open * 8.0));
    float lash = (0.016 + lashes * 0.009) * (1.0 + u * 0.5 + u * u * 0.7);
    color = mix(color, ink, INSIDE(min(lash - abs(e.y - upper - lash * 0.6), 0.245 - abs(e.x - 0.01))));

    float b = e.x + 0.01;
    float arch = 0.315 + mood.w * 0.03 - b * b * (0.5 + lashes * 0.6) + b * ((1.0 - lashes) * 0.12 - feeling.x) + feeling.y;
    color = mix(color, brow, INSIDE((0.027 - lashes * 0.011) * (1.0 - b * b * 20.0) - abs(e.y - arch)));

    color *= mix(vec3(1.0), vec3(0.86, 0.7, 0.68), INSIDE(0.017 - length((p - vec2(0.0, -0.585)) * vec2(0.65, 1.0))));

    float v = p.x / (0.15 + mood.w * 0.055 - mood.z * 0.025 + feeling.w);
    float lip = -0.8 + v * v * (0.05 - mood.z * 0.035 - feeling.z) + feeling.z * 0.4 + mood.z * 0.04;
    float jaw = lip - 0.017 - mood.z * 0.19 * sqrt(saturate(1.0 - v * v));
    vec3 mouth = mix(vec3(0.52, 0.15, 0.22), vec3(0.98, 0.52, 0.56), INSIDE(jaw + mood.z * 0.085 - v * v * 0.09 - p.y));
    mouth = mix(mouth, vec3(1.0), INSIDE(min(p.y - lip + 0.042, lip - 0.01 - p.y)) * saturate(mood.z * 6.0 - 1.5));
    return mix(color, mouth, INSIDE(min(min(lip - p.y, p.y - jaw), (1.0 - v) * 0.15)));
  }
`;

type Shares = readonly (readonly [expression: string, share: number])[];

/** What each of VRM's presets does to the features. */
const EYES: Shares = Object.entries({ surprised: 0.22, angry: -0.25, sad: -0.22, relaxed: -0.35 });
const MOUTH: Shares = Object.entries({ aa: 1, oh: 0.85, ee: 0.55, ou: 0.55, ih: 0.35, surprised: 0.9 });
const WIDTH: Shares = Object.entries({
  ih: 0.04,
  ee: 0.03,
  oh: -0.025,
  ou: -0.06,
  surprised: -0.035,
  angry: -0.02,
});
const TILT: Shares = Object.entries({ sad: 0.35, angry: -0.42 });
const LIFT: Shares = Object.entries({ surprised: 0.06, angry: -0.08, sad: -0.03 });
const FROWN: Shares = Object.entries({ sad: 0.095, angry: 0.08, surprised: 0.03, oh: 0.025, ou: 0.035 });

export interface Face {
  material: ShaderMaterial;
  show(pose: HumanPose): void;
}

export function createFace({ color, hairColor, outfit }: Performer): Face {
  const material = createToonMaterial(FEATURES);
  const mood = new Vector4();
  const feeling = new Vector4();
  const gaze = new Vector2();
  const ahead = new Vector3();
  material.defines.FACE = BODY.head;
  Object.assign(material.uniforms, {
    iris: { value: new Vector3(...deepen(paintOf(color), 0.8)) },
    brow: { value: new Vector3(...mix(deepen(paintOf(hairColor), 1), INK, 0.4)) },
    lashes: { value: outfit === 'suit' ? 0 : 1 },
    mood: { value: mood },
    feeling: { value: feeling },
    gaze: { value: gaze },
  });
  return {
    material,
    show({ face, rotations }) {
      ahead.set(0, 0, 1).applyQuaternion(of(rotations, BONE.leftEye));
      gaze.set(ahead.x * 0.19, ahead.y * 0.15).clampLength(0, 0.1);
      const weight = (name: string): number => face.get(name) ?? 0;
      const sum = (shares: Shares): number =>
        shares.reduce((total, [name, share]) => total + weight(name) * share, 0);
      const open = (1 - weight('blink')) * (1 + sum(EYES));
      const mouth = Math.min(1, Math.max(sum(MOUTH), ease(weight('happy'), 0.3, 0.75) * 0.7));
      const joy = Math.min(1, weight('happy') + weight('relaxed') * 0.5);
      mood.set(open * (1 - weight('blinkLeft')), open * (1 - weight('blinkRight')), mouth, joy);
      feeling.set(sum(TILT), sum(LIFT), sum(FROWN), Math.max(-0.07, sum(WIDTH)));
    },
  };
}
