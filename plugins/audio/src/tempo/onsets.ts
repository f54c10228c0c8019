import { type Signal, sum } from './signal';
import type { Work } from './slices';
import { Spectrum } from './spectrum';

const WINDOW = 512;
const HOP = 128;
/** A held note's spectrum wavers by up to this share, and regularly enough to pass for a beat. */
const RIPPLE = 0.04;

/** In bins of about 22 Hz. Each octave has two bands, so that a kick drum counts for more than a hi-hat. */
const BAND_EDGES = [1, 3, 4, 6, 8, 11, 16, 23, 32, 45, 64, 91, 128, 181, 256];

function bandLevels(magnitudes: Float32Array, levels: Float32Array): void {
  for (let band = 0; band < levels.length; band++) {
    let power = 0;
    for (let bin = BAND_EDGES[band] as number; bin < (BAND_EDGES[band + 1] as number); bin++)
      power += (magnitudes[bin] as number) ** 2;
    // The root of the amplitude lets quiet passages count, and still tells an accent from a ghost note.
    levels[band] = Math.sqrt(Math.sqrt(power));
  }
}

/** How much new sound begins at each instant, about 90 times a second: the spectral flux. */
export function* onsetsOf(sound: Signal): Work<Signal> {
  const spectrum = new Spectrum(WINDOW);
  const values = new Float32Array(Math.floor(sound.values.length / HOP));
  const levels = new Float32Array(BAND_EDGES.length - 1);
  const before = levels.slice();
  for (let i = -2; i < values.length; i++) {
    // Half a hop late, so that the difference from the last spectrum is centred on this instant.
    bandLevels(spectrum.around(sound.values, i * HOP + HOP / 2), levels);
    let rise = 0;
    for (let band = 0; band < levels.length; band++)
      rise += Math.max(0, (levels[band] as number) - (before[band] as number));
    rise = Math.max(0, rise - RIPPLE * sum(before));
    if (i >= 0) values[i] = rise;
    before.set(levels);
    if (i % 8 === 0) yield;
  }
  return { values, rate: sound.rate / HOP };
}

/** Less the mean of the surrounding second, so that a loud chorus doesn't look like a slow pulse. */
export function* levelled({ values, rate }: Signal): Work<Signal> {
  const reach = Math.round(rate / 2);
  const result = new Float32Array(values.length);
  for (let i = 0; i < values.length; i++) {
    const near = values.subarray(Math.max(0, i - reach), i + reach + 1);
    result[i] = (values[i] as number) - sum(near) / near.length;
    if (i % 256 === 0) yield;
  }
  return { values: result, rate };
}
