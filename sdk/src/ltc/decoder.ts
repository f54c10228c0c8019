import { EdgeFinder, type Sensitivity } from './edge-finder';
import type { LtcLabel } from './word';
import { WordReader } from './word-reader';

export interface LtcFrame extends LtcLabel {
  reverse: boolean;
  /**
   * In samples since the first write, with fractions. `start` is the earlier in either direction: it is where
   * the labelled frame begins going forward, and where it ends in reverse.
   */
  start: number;
  end: number;
}

/** The signal is read twice. This is for a source that shuttles, or whose level drops. */
const SHARP: Sensitivity = { smoothing: 20e-6, hysteresis: 0.15 };
/** And this, averaged over most of a half bit, for a noisy one. */
const SMOOTH: Sensitivity = { smoothing: 150e-6, hysteresis: 0.3 };

/**
 * Reads linear timecode from one channel, in blocks of any size. A frame is reported as its last edge arrives.
 * LTC has no checksum: at a splice, the halves of two frames can read as one that was never sent.
 */
export class LtcDecoder {
  private readonly sharp: EdgeFinder;
  private readonly smooth: EdgeFinder;
  private reportedUntil = -Infinity;

  constructor(sampleRate: number, onFrame: (frame: LtcFrame) => void) {
    const finder = (sensitivity: Sensitivity): EdgeFinder => {
      const reader = new WordReader((label, reverse, start, end) => {
        if ((start + end) / 2 < this.reportedUntil) return;
        this.reportedUntil = end;
        onFrame({ ...label, reverse, start, end });
      });
      return new EdgeFinder(sampleRate, sensitivity, (sample) => reader.edge(sample));
    };
    this.sharp = finder(SHARP);
    this.smooth = finder(SMOOTH);
  }

  write(samples: Float32Array): void {
    for (let i = 0; i < samples.length; i++) {
      const given = samples[i] ?? 0;
      // One NaN, or one huge number, would stay in the filters for good.
      const sample = Math.abs(given) < 1e6 ? given : 0;
      this.sharp.push(sample);
      this.smooth.push(sample);
    }
  }
}
