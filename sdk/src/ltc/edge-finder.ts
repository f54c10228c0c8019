/** Takes out DC and most of any hum. Lower, and more hum passes; higher, and a long bit sags into the noise. */
const HIGH_PASS_HZ = 150;
const PEAK_DECAY_SECONDS = 0.004;
/** -100 dBFS. Below it lie only dither and the filters' own tails. */
const FLOOR = 1e-5;

export interface Sensitivity {
  /** The seconds over which the signal is averaged. */
  smoothing: number;
  /** The share of its peak that the signal has to reach, on the other side, to count as having turned. */
  hysteresis: number;
}

/**
 * Finds the instants at which a signal turns, whatever its level. It goes by the swing to the other side and not
 * by crossings of zero, because a microphone input leaves only a spike of each edge, and rests at zero in between.
 */
export class EdgeFinder {
  private readonly window: Float64Array;
  private readonly sag: number;
  private readonly decay: number;
  private readonly hysteresis: number;
  private count = 0;
  private slot = 0;
  private sum = 0;
  private input = 0;
  private passed = 0;
  private level = 0;
  private peak = 0;
  private side = 0;

  constructor(
    sampleRate: number,
    { smoothing, hysteresis }: Sensitivity,
    private readonly onEdge: (sample: number) => void,
  ) {
    this.window = new Float64Array(Math.max(1, Math.round(sampleRate * smoothing)));
    this.hysteresis = hysteresis;
    this.sag = Math.exp((-2 * Math.PI * HIGH_PASS_HZ) / sampleRate);
    this.decay = Math.exp(-1 / (sampleRate * PEAK_DECAY_SECONDS));
  }

  push(sample: number): void {
    const { window } = this;
    const passed = this.sag * this.passed + sample - this.input;
    this.input = sample;
    // Silence would otherwise decay into denormal numbers, which are slow.
    this.passed = Math.abs(passed) < FLOOR * FLOOR ? 0 : passed;
    this.sum += this.passed - (window[this.slot] ?? 0);
    window[this.slot] = this.passed;
    if (++this.slot === window.length) this.slot = 0;
    const before = this.level;
    const level = this.sum / window.length;
    this.level = level;
    this.peak = Math.max(Math.abs(level), this.peak * this.decay, FLOOR);
    const side = level > 0 ? 1 : -1;
    const threshold = Math.max(FLOOR, this.peak * this.hysteresis);
    if (side !== this.side && level * side > threshold) {
      this.side = side;
      const since = Math.min(1, (level - side * threshold) / (level - before));
      this.onEdge(this.count - Math.max(0, since) - (window.length - 1) / 2);
    }
    this.count++;
  }
}
