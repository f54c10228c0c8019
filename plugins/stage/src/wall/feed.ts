import { DataTexture, type IUniform, LinearFilter, MirroredRepeatWrapping, type Texture } from 'three';
import { pulseAt } from '../desk';
import type { Look } from '../look';
import { meters, rays, stars, tunnel } from './patterns';
import { COLUMNS, ROWS } from './pixels';
import { skyline } from './skyline';

/** From back to front, each under the name of the look's fader for it. */
const LAYERS = { stars, rays, tunnel, skyline, meters };

/** GLSL for the colour of the wall's picture at a place, where the main wall is 0 to 1 each way. */
export const PICTURE = /* glsl */ `
  uniform sampler2D feed;
  uniform sampler2D given;
  uniform bool hasGiven;
  vec3 patterns(vec2 place) {
    vec3 amounts = textureLod(feed, place, 0.0).rgb;
    return (primary * amounts.r + secondary * amounts.g + amounts.b) * (0.9 + kick * 0.25);
  }
  vec3 covered(vec3 below, vec2 place) {
    if (!hasGiven) return below;
    vec4 over = texture(given, place) * step(abs(place.x - 0.5), 0.5);
    return min(below, 1.0) * (1.0 - over.a) + over.rgb;
  }
  vec3 picture(vec2 place) { return covered(patterns(place), place); }
`;

export interface Feed {
  texture: DataTexture;
  /** For a material whose shader has `PICTURE`. */
  uniforms: Record<string, IUniform>;
  paint(look: Look, beat: number): void;
}

/** The picture that the screens show and the deck reflects: the patterns, under whatever another plugin has `given`. */
export function createFeed(given: () => Texture | undefined): Feed {
  const pixels = new Uint8ClampedArray(COLUMNS * ROWS * 4);
  const texture = new DataTexture(new Uint8Array(pixels.buffer), COLUMNS, ROWS);
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearFilter;
  texture.wrapS = MirroredRepeatWrapping;
  return {
    texture,
    // Read as they are drawn, so it doesn't matter whose presenter runs first.
    uniforms: {
      feed: { value: texture },
      given: {
        get value() {
          return given() ?? null;
        },
      },
      hasGiven: {
        get value() {
          return given() !== undefined;
        },
      },
    },
    paint(look, beat) {
      pixels.fill(0);
      for (const name of Object.keys(LAYERS) as (keyof typeof LAYERS)[]) {
        if (look[name] > 0) LAYERS[name](pixels, look[name], beat, pulseAt(look, beat));
      }
      texture.needsUpdate = true;
    },
  };
}
