import { Filter } from './filter';
import { fadeOut, type Sound } from './sound';

/** Set so that only drum transients reach the knee; rounding off sustained notes would sound gritty. */
const GAIN = 0.8;
const KNEE = 0.65;
/** About -1 dB, which leaves room for the overshoot a player's resampler adds. */
const CEILING = 0.89;

/** In place: removes rumble and DC, rounds peaks off below the ceiling and ends on true silence. */
export function master({ left, right }: Sound): void {
  for (const samples of [left, right]) {
    const lowCut = new Filter(24);
    for (let frame = 0; frame < samples.length; frame++) {
      samples[frame] = softLimit(GAIN * lowCut.highPass(samples[frame] ?? 0));
    }
    fadeOut(samples, 0.8);
  }
}

function softLimit(sample: number): number {
  const excess = Math.abs(sample) - KNEE;
  if (excess <= 0) return sample;
  const room = CEILING - KNEE;
  return Math.sign(sample) * (KNEE + room * Math.tanh(excess / room));
}
