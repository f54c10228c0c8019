/** Magnitude spectra of Hann-windowed stretches of `size` samples, which must be a power of two. */
export class Spectrum {
  private readonly real: Float64Array;
  private readonly imaginary: Float64Array;
  private readonly cosines: Float64Array;
  private readonly sines: Float64Array;
  private readonly reversed: Uint32Array;
  private readonly magnitudes: Float32Array;

  constructor(readonly size: number) {
    this.real = new Float64Array(size);
    this.imaginary = new Float64Array(size);
    this.cosines = this.real.map((_, i) => Math.cos((2 * Math.PI * i) / size));
    this.sines = this.real.map((_, i) => -Math.sin((2 * Math.PI * i) / size));
    this.magnitudes = new Float32Array(size / 2);
    this.reversed = new Uint32Array(size);
    for (let i = 1; i < size; i++)
      this.reversed[i] = ((this.reversed[i >> 1] as number) >> 1) | (i & 1 ? size >> 1 : 0);
  }

  /** A full-scale sine gives 1. Beyond the samples is silence. The result is valid until the next call. */
  around(samples: Float32Array, centre: number): Float32Array {
    const { size, real, imaginary, cosines, reversed, magnitudes } = this;
    imaginary.fill(0);
    for (let i = 0, at = centre - size / 2; i < size; i++, at++) {
      const sample = at >= 0 && at < samples.length ? (samples[at] as number) : 0;
      real[reversed[i] as number] = (sample * (1 - (cosines[i] as number)) * 2) / size;
    }
    this.transform();
    for (let i = 0; i < size / 2; i++)
      magnitudes[i] = Math.sqrt((real[i] as number) ** 2 + (imaginary[i] as number) ** 2);
    return magnitudes;
  }

  /** A radix-2 FFT in place, of input in bit-reversed order. */
  private transform(): void {
    const { size, real, imaginary, cosines, sines } = this;
    for (let half = 1; half < size; half *= 2) {
      for (let k = 0; k < half; k++) {
        const cosine = cosines[(k * size) / half / 2] as number;
        const sine = sines[(k * size) / half / 2] as number;
        for (let a = k, b = k + half; a < size; a += 2 * half, b += 2 * half) {
          const re = (real[b] as number) * cosine - (imaginary[b] as number) * sine;
          const im = (real[b] as number) * sine + (imaginary[b] as number) * cosine;
          real[b] = (real[a] as number) - re;
          imaginary[b] = (imaginary[a] as number) - im;
          real[a] = (real[a] as number) + re;
          imaginary[a] = (imaginary[a] as number) + im;
        }
      }
    }
  }
}
