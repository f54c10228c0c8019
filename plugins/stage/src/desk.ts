import {
  AdditiveBlending,
  Color,
  LinearSRGBColorSpace,
  ShaderMaterial,
  type ShaderMaterialParameters,
} from 'three';
import type { Look } from './look';

/** 1 on the beat, dying away before the next. */
export const kickAt = (beat: number): number => (1 - (beat - Math.floor(beat))) ** 3;

/** As much of the kick as a look lets through. */
export const pulseAt = ({ pulse }: Look, beat: number): number => kickAt(beat) * pulse;

const PRELUDE = /* glsl */ `
  uniform vec3 primary;
  uniform vec3 secondary;
  uniform float beat;
  uniform float kick;
  uniform float crowd;
  uniform float tiles;
  uniform float glitter;
`;

/** Colours are worked out as displayed, which spares a power a pixel. A linear render target gets their square. */
const OUTPUT = /* glsl */ `
  vec4 shown(vec3 color) {
    return vec4(linearToOutputTexel(vec4(0.5)).r > 0.6 ? color : color * color, 1.0);
  }
`;

/** Settings for light that adds to what is behind it. */
export const GLOW: ShaderMaterialParameters = {
  blending: AdditiveBlending,
  transparent: true,
  depthWrite: false,
};

/** The lighting desk: the current look and beat, shared by all of the stage's shaders. */
export class Desk {
  /** As displayed (sRGB), not in three's linear working space. */
  readonly primary = new Color();
  readonly secondary = new Color();
  private readonly uniforms = {
    primary: { value: this.primary },
    secondary: { value: this.secondary },
    beat: { value: 0 },
    kick: { value: 0 },
    crowd: { value: 0 },
    tiles: { value: 0 },
    glitter: { value: 0 },
  };

  set(look: Look, beat: number): void {
    this.primary.setStyle(look.primary, LinearSRGBColorSpace);
    this.secondary.setStyle(look.secondary, LinearSRGBColorSpace);
    this.uniforms.beat.value = beat;
    this.uniforms.kick.value = pulseAt(look, beat);
    this.uniforms.crowd.value = look.crowd;
    this.uniforms.tiles.value = look.tiles;
    this.uniforms.glitter.value = look.glitter;
  }

  /** Both shaders may read the desk's uniforms, and the fragment shader ends with `shown(color)`. */
  material(vertex: string, fragment: string, settings: ShaderMaterialParameters = {}): ShaderMaterial {
    return new ShaderMaterial({
      ...settings,
      uniforms: { ...this.uniforms, ...settings.uniforms },
      vertexShader: PRELUDE + vertex,
      fragmentShader: PRELUDE + OUTPUT + fragment,
    });
  }
}

/** For a vertex shader that works out the whole colour. */
export const PLAIN_FRAGMENT = /* glsl */ `
  varying vec3 vColor;
  void main() { gl_FragColor = shown(vColor); }
`;
