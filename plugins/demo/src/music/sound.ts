export const SAMPLE_RATE = 44_100;

/** Musical time is counted in steps, which are sixteenth notes. */
export const STEPS_PER_BAR = 16;

/** Stereo audio with full scale at ±1. Both channels have one length; mono sounds share one array. */
export interface Sound {
  readonly left: Float32Array;
  readonly right: Float32Array;
}

export function stepsToSeconds(steps: number, bpm: number): number {
  return (steps * 15) / bpm;
}

export function stepsToFrames(steps: number, bpm: number): number {
  return Math.round(stepsToSeconds(steps, bpm) * SAMPLE_RATE);
}

export function silence(frames: number): Sound {
  return { left: new Float32Array(frames), right: new Float32Array(frames) };
}

/** Ramps the last `seconds` of a channel down to zero in place, so that it stops without a click. */
export function fadeOut(samples: Float32Array, seconds: number): void {
  const frames = Math.min(samples.length, Math.round(seconds * SAMPLE_RATE));
  for (let fromEnd = 0; fromEnd < frames; fromEnd++) {
    const index = samples.length - 1 - fromEnd;
    samples[index] = (samples[index] ?? 0) * (fromEnd / frames) ** 2;
  }
}
