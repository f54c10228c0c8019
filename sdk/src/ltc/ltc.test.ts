import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatTimecode, parseTimecode, type Timebase } from '../time/timecode';
import { LtcEncoder, ltcTimebase } from './encoder';
import { decodeAll, LTC_TIMEBASES } from './signal.fixture';
import { labelText, writeWord } from './word';

const PAL = LTC_TIMEBASES['25'];
const START = parseTimecode('17:39:59:20', PAL);
const COUNT = 12;

/** `count` whole frames from `first`, with half a frame on either side. */
function signal(timebase: Timebase, first: number, count = COUNT, sampleRate = 48_000): Float32Array {
  const out = new Float32Array(
    Math.round(((count + 1) * sampleRate * timebase.rate.den) / timebase.rate.num),
  );
  new LtcEncoder(sampleRate, timebase).render(out, first - 0.5);
  return out;
}

const labels = (timebase: Timebase, first: number, count = COUNT): string[] =>
  Array.from({ length: count }, (_, i) => formatTimecode(first + i, timebase));
const read = (samples: Float32Array, sampleRate = 48_000): string[] =>
  decodeAll(samples, sampleRate).map(labelText);

function noise(seed: number): () => number {
  let state = seed;
  const uniform = (): number => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32 - 0.5;
  };
  return () => 2 * (uniform() + uniform() + uniform());
}

function lowPassed(samples: Float32Array, hertz: number): Float32Array {
  let level = 0;
  return samples.map((sample) => {
    level += (sample - level) * (1 - Math.exp((-2 * Math.PI * hertz) / 48_000));
    return level;
  });
}

function highPassed(samples: Float32Array, hertz: number): Float32Array {
  const low = lowPassed(samples, hertz);
  return samples.map((sample, i) => sample - (low[i] ?? 0));
}

describe('the LTC encoder', () => {
  it('lays out a word as SMPTE 12M does, with the polarity bit of its rate', () => {
    const word = (fps: number, dropFrame: boolean): string => {
      const bits = new Uint8Array(80);
      writeWord(bits, { hours: 23, minutes: 45, seconds: 16, frames: dropFrame ? 29 : 24, dropFrame }, fps);
      return bits.join('').replace(/(.{16})(?!$)/g, '$1 ');
    };
    expect(word(25, false)).toBe(
      '0010000001000000 0110000010000000 1010000000100000 1100000001000000 0011111111111101',
    );
    expect(word(30, true)).toBe(
      '1001000001100000 0110000010000000 1010000000100000 1100000001000000 0011111111111101',
    );
    const bits = new Uint8Array(80);
    const midnight = { hours: 0, minutes: 0, seconds: 0, frames: 0, dropFrame: false };
    writeWord(bits, midnight, 25);
    expect([bits[27], bits[59]]).toEqual([0, 1]);
    writeWord(bits, midnight, 24);
    expect([bits[27], bits[59]]).toEqual([1, 0]);
  });

  it('gives the same samples from wherever it is started', () => {
    const timebase = LTC_TIMEBASES['29.97df'];
    const whole = signal(timebase, START, 3);
    for (const at of [1, 777, 801, 4000]) {
      const part = new Float32Array(1000);
      new LtcEncoder(48_000, timebase).render(part, START - 0.5 + at / 1601.6);
      expect(Math.max(...part.map((sample, i) => Math.abs(sample - (whole[at + i] ?? 0))))).toBeLessThan(
        1e-5,
      );
    }
  });

  it('rises in 40 µs', () => {
    const edge = new Float32Array(200);
    new LtcEncoder(1e6, PAL).render(edge, START - 25 * 100e-6);
    expect(edge.filter((sample) => Math.abs(sample) < 0.8).length).toBeCloseTo(40, -0.5);
  });

  it('wraps at midnight, both ways', () => {
    expect(read(signal(PAL, -1, 2))).toEqual(['23:59:59:24', '00:00:00:00']);
    expect(read(signal(PAL, 25 * 3600 * 25, 1))).toEqual(['01:00:00:00']);
  });

  it('carries double rates at half, and refuses the rest', () => {
    expect(ltcTimebase({ rate: { num: 60_000, den: 1001 }, dropFrame: true })).toEqual(
      LTC_TIMEBASES['29.97df'],
    );
    const odd = { rate: { num: 15, den: 1 }, dropFrame: false };
    expect(ltcTimebase(odd)).toBeUndefined();
    expect(() => new LtcEncoder(48_000, odd)).toThrow("LTC can't run at 15 fps");
  });
});

describe('the LTC decoder', () => {
  it('reads every rate at every sample rate, in blocks of any size, and places frames to the sample', () => {
    const run = fc.record({
      timebase: fc.constantFrom(...Object.values(LTC_TIMEBASES)),
      sampleRate: fc.constantFrom(8000, 11_025, 22_050, 44_100, 48_000, 96_000, 192_000),
      first: fc.integer({ min: 0, max: 2_000_000 }),
      block: fc.integer({ min: 1, max: 5000 }),
    });
    fc.assert(
      fc.property(run, ({ timebase, sampleRate, first, block }) => {
        const found = decodeAll(signal(timebase, first, 4, sampleRate), sampleRate, block);
        expect(found.map(labelText)).toEqual(labels(timebase, first, 4));
        const length = (sampleRate * timebase.rate.den) / timebase.rate.num;
        for (const [i, { start, end, reverse }] of found.entries()) {
          expect(reverse).toBe(false);
          expect(Math.abs(start - (i + 0.5) * length)).toBeLessThan(1);
          expect(Math.abs(end - (i + 1.5) * length)).toBeLessThan(1);
        }
      }),
      { seed: 12, numRuns: 100 },
    );
  });

  const hiss = noise(1);
  it.each<[string, (clean: Float32Array) => Float32Array]>([
    ['at -70 dBFS', (clean) => clean.map((sample) => sample * 3e-4)],
    ['inverted', (clean) => clean.map((sample) => -sample)],
    ['on an offset 50 times its size', (clean) => clean.map((sample) => sample * 0.01 + 0.5)],
    ['under hum as loud as itself', (clean) => clean.map((one, i) => one + Math.sin((i * Math.PI) / 480))],
    ['under noise 10 dB down', (clean) => clean.map((sample) => sample + 0.316 * hiss())],
    ['with nothing above 2 kHz', (clean) => lowPassed(lowPassed(clean, 2000), 2000)],
    ['as spikes, with nothing below 3 kHz', (clean) => highPassed(clean, 3000)],
    ['fading by 40 dB', (clean) => clean.map((sample, i) => sample * 0.01 ** (i / clean.length))],
    ['dropping by 8 dB at once', (clean) => clean.map((sample, i) => sample * (i < 9007 ? 1 : 0.4))],
    ['after a NaN', (clean) => clean.fill(Number.NaN, 5, 6).fill(Infinity, 9, 10)],
  ])('reads a signal %s', (_, spoil) => {
    expect(read(spoil(signal(PAL, START)))).toEqual(labels(PAL, START));
  });

  it.each([0.1, 0.5, 0.93, 2, 8])('reads both ways at %d times the speed', (speed) => {
    const samples = signal(PAL, START, 4, 48_000 / speed);
    expect(read(samples)).toEqual(labels(PAL, START, 4));
    const back = decodeAll(samples.reverse(), 48_000);
    expect(back.map(labelText)).toEqual(labels(PAL, START, 4).reverse());
    expect(back.every(({ reverse, start, end }) => reverse && start < end)).toBe(true);
  });

  it('follows a tape that runs up to speed', () => {
    const encoder = new LtcEncoder(48_000, PAL);
    const samples = new Float32Array(24_000);
    for (let i = 0; i < samples.length; i++) {
      const along = i / samples.length;
      encoder.render(samples.subarray(i, i + 1), START - 0.5 + 3 * along + 10 * along ** 2);
    }
    expect(read(samples)).toEqual(labels(PAL, START));
  });

  it('loses only the frames that a dropout touches', () => {
    const samples = signal(PAL, START).fill(0, 4 * 1920, 6 * 1920);
    expect(read(samples)).toEqual(labels(PAL, START).filter((_, i) => i < 3 || i > 5));
  });

  it('finds nothing in noise, music, sweeps or random bits', () => {
    const random = noise(7);
    const sound = (wave: (seconds: number) => number): Float32Array =>
      Float32Array.from({ length: 96_000 }, (_, i) => wave(i / 48_000));
    const tone = (hertz: number, at: number): number => Math.sin(2 * Math.PI * hertz * at);
    let level = 1;
    for (const samples of [
      sound(random),
      lowPassed(lowPassed(sound(random), 1500), 1500),
      sound((at) => (tone(220, at) + tone(277, at) + tone(1320, at)) * Math.exp(-8 * (at % 0.25))),
      sound((at) => Math.sign(tone(200 + 1500 * at, at))),
      sound((at) => Math.sign(tone(at % 0.04 < 0.006 ? 2000 : 1000, at))),
      Float32Array.from({ length: 96_000 }, (_, i) => {
        if (i % 12 === 0 && random() > 0) level = -level;
        return level;
      }),
    ])
      expect(read(samples)).toEqual([]);
  });
});
