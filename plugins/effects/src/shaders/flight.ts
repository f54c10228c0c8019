import { MOST_COLORS } from '../model';

/**
 * The start of every vertex shader. A particle is a square whose `position` is a corner from −1 to 1. Where it is
 * follows from its number, the seed and the age alone, so nothing is simulated and any instant costs the same.
 */
export const FLIGHT = /* glsl */ `
  attribute float particle;
  uniform float count, seed, age, lasts, weight, life, stream, size, power, spread, wind;
  // Width, depth and the number of jets.
  uniform vec3 mouth;
  uniform vec3 colors[${MOST_COLORS}];
  uniform float colorCount;

  const float TURN = 6.2831853;
  const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

  struct Flight {
    vec3 from;
    // A unit vector, but for the emitter's scale.
    vec3 heading;
    vec3 color;
    float size;
    // Seconds since it was thrown, and that as a share of its life.
    float time;
    float spent;
    // Falls from 1 to 0 before the section ends. It is 0 for a particle that isn't in the air.
    float presence;
    // From 0 to 1, and its own.
    vec4 luck;
  };

  // Whole-number arithmetic gives the same on every GPU, which a hash made of sines does not.
  vec4 dice(uvec4 v) {
    v = v * 1664525u + 1013904223u;
    v += v.yzxy * v.wxyz;
    v ^= v >> 16u;
    v += v.yzxy * v.wxyz;
    v ^= v >> 16u;
    v += v.wxyz * v.zwxy;
    return vec4(v >> 8u) / 16777216.0;
  }

  // The last seconds of a section, in which nothing more is thrown and what is left goes.
  Flight launch(float closing) {
    // Steps of the golden ratio keep a stream even, however few of its particles are used.
    float turn = fract(particle * 0.618034);
    float cycle = stream * floor(age / life - turn);
    float thrown = (cycle + turn) * mix(0.12, life, stream);
    uvec3 key = uvec3(particle, seed, max(cycle, 0.0));
    vec4 place = dice(uvec4(key, 1u));
    vec4 fate = dice(uvec4(key, 2u));

    // Nearly even steps across the width, so that a few clouds of haze don't bunch.
    float across = fract(particle * 0.414214 + fract(seed * 0.29) + place.x * 0.15);
    float jet = mouth.z > 1.0 ? floor(across * mouth.z) / (mouth.z - 1.0) : 0.5;
    vec2 start = mouth.z > 0.0 ? vec2(jet, 0.5) : vec2(across, place.y);
    float up = mix(1.0, cos(spread), place.z);
    vec2 outwards = vec2(cos(place.w * TURN), sin(place.w * TURN)) * sqrt(max(0.0, 1.0 - up * up));
    mat3 axes = mat3(modelMatrix);

    Flight one;
    one.from = (modelMatrix * vec4((start.x - 0.5) * mouth.x, 0.0, (start.y - 0.5) * mouth.y, 1.0)).xyz;
    one.heading = axes * vec3(outwards.x, up, outwards.y);
    one.color = colors[int(fate.x * colorCount)];
    one.size = size * (length(axes[0]) + length(axes[1]) + length(axes[2])) / 3.0;
    one.time = age - thrown;
    one.spent = one.time / (life * mix(0.7, 1.0, fate.y));
    one.luck = dice(uvec4(key, 3u));

    closing = min(closing, lasts * 0.5);
    bool flies = cycle >= 0.0 && one.time >= 0.0 && one.spent < 1.0 && (stream == 0.0 || thrown < lasts - closing);
    one.presence = flies ? smoothstep(0.0, 0.5, (lasts - age) / closing - fate.z * 0.5) : 0.0;
    return one;
  }

  // Thrown into air that slows it, at the rate \`drag\`, to the velocity \`drift\`.
  vec3 flown(Flight one, float time, float speed, float drag, vec3 drift) {
    drift.x += wind;
    return one.from + drift * time + (one.heading * speed * power - drift) * (1.0 - exp(-drag * time)) / drag;
  }

  // Paper and sparks fade by number: with half the weight, half of them are there.
  float share() {
    return clamp((weight * 1.1 - particle / count) * 10.0, 0.0, 1.0);
  }

  // The metres that half the picture's height covers at a point in the camera's space.
  float halfHeightAt(vec3 seen) {
    return max(0.01, -seen.z) / projectionMatrix[1][1];
  }
`;
