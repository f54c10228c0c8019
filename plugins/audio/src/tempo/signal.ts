import type { Work } from './slices';

/** Values at even steps of time, `rate` to the second, the first at time zero. */
export interface Signal {
  values: Float32Array;
  rate: number;
}

/** Enough for drums and chords, and a quarter of the work. */
const ANALYSIS_RATE = 11_500;

export function secondsOf({ values, rate }: Signal): number {
  return values.length / rate;
}

export function sum(values: Float32Array): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i] as number;
  return total;
}

/** The values from one time to another, as far as there are any. */
export function between({ values, rate }: Signal, from: number, to: number): Float32Array {
  return values.subarray(Math.max(0, Math.round(from * rate)), Math.max(0, Math.round(to * rate)));
}

export function indexOfLargest(values: Float32Array): number {
  return values.indexOf(Math.max(...values));
}

/** One channel at a low sample rate, and its peak level. */
export function* mixDown(channels: readonly Float32Array[], rate: number): Work<Signal & { peak: number }> {
  const step = Math.max(1, Math.round(rate / ANALYSIS_RATE));
  const values = new Float32Array(Math.floor((channels[0]?.length ?? 0) / step));
  let peak = 0;
  for (let from = 0; from < values.length; from += 4096) {
    const block = values.subarray(from, from + 4096);
    peak = Math.max(peak, mixBlock(channels, from * step, step, block));
    yield;
  }
  return { values, rate: rate / step, peak };
}

function mixBlock(
  channels: readonly Float32Array[],
  from: number,
  step: number,
  block: Float32Array,
): number {
  let peak = 0;
  for (let i = 0; i < block.length; i++) {
    let total = 0;
    for (const samples of channels)
      for (let j = 0; j < step; j++) total += samples[from + i * step + j] as number;
    const mean = total / step / channels.length;
    block[i] = mean;
    peak = Math.max(peak, Math.abs(mean));
  }
  return peak;
}
