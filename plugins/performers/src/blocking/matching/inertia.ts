import { FRAME_RATE } from '../library/frame';

/** What is left of a jump from one motion to another. It dies away as a critically damped spring, so neither place nor speed jumps. */
export class Inertia {
  readonly offsets: Float32Array;
  /** A second. */
  readonly speeds: Float32Array;
  private readonly damping: number;
  private readonly kept: number;

  /** In `seconds` an offset at rest falls to a tenth. */
  constructor(size: number, seconds: number) {
    this.offsets = new Float32Array(size);
    this.speeds = new Float32Array(size);
    this.damping = 3.9 / seconds;
    this.kept = Math.exp(-this.damping / FRAME_RATE);
  }

  /** One frame on. */
  decay(): void {
    const { offsets, speeds, damping, kept } = this;
    for (let n = 0; n < offsets.length; n++) {
      const pull = ((speeds[n] as number) + (offsets[n] as number) * damping) / FRAME_RATE;
      offsets[n] = kept * ((offsets[n] as number) + pull);
      speeds[n] = kept * ((speeds[n] as number) - pull * damping);
    }
  }
}
