import { Noise } from '../../../demo/src/music/noise';

export const RATE = 22_050;

export function channelsOfWav(bytes: Uint8Array): Float32Array[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const count = view.getUint16(22, true);
  return Array.from({ length: count }, (_, channel) =>
    new Float32Array((bytes.length - 44) / 2 / count).map(
      (_, i) => view.getInt16(44 + (i * count + channel) * 2, true) / 32_768,
    ),
  );
}

export function hiss(seconds: number, seed = 1): Float32Array {
  const noise = new Noise(seed);
  return new Float32Array(seconds * RATE).map(() => noise.next() / 2);
}

const VOICES = {
  kick: (t, _) => Math.exp(-t * 25) * Math.sin(2 * Math.PI * (55 * t + 2 * (1 - Math.exp(-t * 50)))),
  snare: (t, noise) => Math.exp(-t * 30) * (0.4 * noise + 0.3 * Math.sin(2 * Math.PI * 200 * t)),
  hat: (t, noise) => Math.exp(-t * 60) * 0.2 * noise * Math.sin(2 * Math.PI * 7000 * t),
  chord: (t, _) => Math.exp(-t * 20) * 0.15 * (Math.sin(2765 * t) + Math.sin(3481 * t) + Math.sin(4141 * t)),
};

/** `bar` lists each voice's beats. `jitter` is the most a hit is off, and `speedUp` the tempo's total rise. */
export function drums({ bpm, bar, seconds = 30, offset = 0, beatsPerBar = 4, jitter = 0, speedUp = 0 }) {
  const noise = new Noise(7);
  const samples = new Float32Array(seconds * RATE);
  for (let start = offset, beat = 60 / bpm; start < seconds; start += beatsPerBar * beat) {
    beat = 60 / bpm / (1 + (speedUp * start) / seconds);
    for (const [voice, beats] of Object.entries<number[]>(bar)) {
      for (const at of beats) {
        const first = Math.max(0, Math.round((start + at * beat + noise.next() * jitter) * RATE));
        for (let i = 0; i < RATE / 4 && first + i < samples.length; i++)
          samples[first + i] += VOICES[voice](i / RATE, noise.next()) / 2;
      }
    }
  }
  return samples;
}

export const ROCK = { kick: [0, 2, 2.5], snare: [1, 3], hat: [0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5] };
export const SWING = { kick: [0, 2], snare: [1, 3], hat: [0, 2 / 3, 1, 5 / 3, 2, 8 / 3, 3, 11 / 3] };
export const OFFBEAT = {
  kick: [0, 2],
  snare: [1, 3],
  chord: [0.5, 1.5, 2.5, 3.5],
  hat: [0.5, 1.5, 2.5, 3.5],
};
export const WALTZ = { kick: [0], chord: [1, 2], hat: [0, 1, 2] };
