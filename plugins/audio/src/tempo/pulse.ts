import type { Signal } from './signal';
import type { Work } from './slices';

const SLOWEST_BPM = 50;
const FASTEST_BPM = 220;
const LIKELIEST_BPM = 120;
const BEATS_COMPARED = 8;

export function dot(a: Float32Array, b: Float32Array): number {
  const length = Math.min(a.length, b.length);
  let total = 0;
  for (let i = 0; i < length; i++) total += (a[i] as number) * (b[i] as number);
  return total;
}

/** How like itself a signal is at each lag, where 1 is identical. */
function* autocorrelation(values: Float32Array, lags: number): Work<Float32Array> {
  const power = dot(values, values) || 1;
  const likeness = new Float32Array(lags);
  for (let lag = 0; lag < lags; lag++) {
    likeness[lag] = dot(values, values.subarray(lag)) / power;
    yield;
  }
  return likeness;
}

/**
 * The tempo to within about half a percent, perhaps half the true one, and how strongly the onsets
 * repeat at it, from 0 to 1. Of tempos that fit alike, it takes the one that people would rather tap.
 */
export function* roughPulse({ values, rate }: Signal): Work<{ bpm: number; strength: number }> {
  const likeness = yield* autocorrelation(values, Math.ceil((BEATS_COMPARED * rate * 60) / SLOWEST_BPM) + 2);
  const at = (lag: number): number => {
    const whole = Math.floor(lag);
    return (likeness[whole] ?? 0) * (whole + 1 - lag) + (likeness[whole + 1] ?? 0) * (lag - whole);
  };
  let best = { bpm: LIKELIEST_BPM, strength: 0, score: 0 };
  for (let bpm = SLOWEST_BPM; bpm <= FASTEST_BPM; bpm *= 1.001) {
    let strength = 0;
    for (let beats = 1; beats <= BEATS_COMPARED; beats++)
      strength += at((beats * rate * 60) / bpm) / BEATS_COMPARED;
    // Even quavers also repeat at every third one, but such a beat can't be halved.
    const halves = Math.max(0, at((rate * 30) / bpm)) / 4;
    const score = (strength + halves) * Math.exp(-0.5 * Math.log2(bpm / LIKELIEST_BPM) ** 2);
    if (score > best.score) best = { bpm, strength, score };
    yield;
  }
  return best;
}
