import { SAMPLE_RATE } from './sound';

/** A 12 dB per octave state-variable filter. Trapezoidal integration keeps it stable while it is swept. */
export class Filter {
  private readonly damping: number;
  private slope = 0.5;
  private scale = 0.5;
  private bandState = 0;
  private lowState = 0;
  private band = 0;

  constructor(cutoff: number, resonance = Math.SQRT1_2) {
    this.damping = 1 / resonance;
    this.tune(cutoff);
  }

  tune(cutoff: number): void {
    this.slope = Math.tan((Math.PI * Math.min(cutoff, 18_000)) / SAMPLE_RATE);
    this.scale = 1 / (1 + this.slope * (this.slope + this.damping));
  }

  lowPass(input: number): number {
    this.band = this.scale * (this.bandState + this.slope * (input - this.lowState));
    const low = this.lowState + this.slope * this.band;
    this.bandState = 2 * this.band - this.bandState;
    this.lowState = 2 * low - this.lowState;
    return low;
  }

  /** Has unity gain at the cutoff, whatever the resonance. */
  bandPass(input: number): number {
    this.lowPass(input);
    return this.damping * this.band;
  }

  highPass(input: number): number {
    const low = this.lowPass(input);
    return input - this.damping * this.band - low;
  }
}
