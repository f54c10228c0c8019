import { beforeAll, describe, expect, it } from 'vitest';
import { CONCERT_SCORE } from './concert-score';
import { DISCO_SCORE } from './disco-score';
import { renderSong } from './render-song';

const RATE = 44_100;

describe.each([
  { score: CONCERT_SCORE, length: 90, lift: 1.8, louder: { Chorus: 'Verse 1', 'Chorus 2': 'Verse 2' } },
  { score: DISCO_SCORE, length: 48, lift: 1.4, louder: { Chorus: 'Red solo' } },
])('$score.form.name', ({ score, length, lift, louder }) => {
  const { bpm, bars, parts } = score.form;
  const BEAT = 60 / bpm;
  let wav: Uint8Array;
  let view: DataView;
  let channels: [Float32Array, Float32Array];

  beforeAll(() => {
    wav = renderSong(score);
    view = new DataView(wav.buffer, wav.byteOffset, wav.byteLength);
    const decode = (offset: number): Float32Array =>
      new Float32Array((wav.length - 44) / 4).map((_, i) => view.getInt16(offset + 4 * i, true) / 32_768);
    channels = [decode(44), decode(46)];
  }, 60_000);

  function excerpt(from: number, seconds: number): Float32Array {
    return channels[0].subarray(Math.round(from * RATE), Math.round((from + seconds) * RATE));
  }

  function partLevel(name: string): number {
    const part = parts.find((candidate) => candidate.name === name);
    if (!part) throw new Error(`No part named "${name}"`);
    return rms(excerpt(part.bar * 4 * BEAT, part.bars * 4 * BEAT));
  }

  it(`is a ${length} second, 16-bit stereo, 44.1 kHz WAV file`, () => {
    const text = (from: number, to: number): string => String.fromCharCode(...wav.subarray(from, to));
    const dataBytes = length * RATE * 4;
    expect(wav.length).toBe(44 + dataBytes);
    expect([text(0, 4), text(8, 16), text(36, 40)]).toEqual(['RIFF', 'WAVEfmt ', 'data']);
    expect([20, 22, 32, 34].map((offset) => view.getUint16(offset, true))).toEqual([1, 2, 4, 16]);
    const sizes = [4, 16, 24, 28, 40].map((offset) => view.getUint32(offset, true));
    expect(sizes).toEqual([36 + dataBytes, 16, RATE, RATE * 4, dataBytes]);
  });

  it('peaks close to full scale without clipping', () => {
    for (const channel of channels) {
      const level = peak(channel);
      expect(level).toBeGreaterThan(0.7);
      expect(level).toBeLessThan(0.9);
    }
  });

  it('has no DC offset', () => {
    for (const channel of channels) expect(Math.abs(mean(channel))).toBeLessThan(0.001);
  });

  it('plays the choruses louder than the verses', () => {
    for (const [chorus, verse] of Object.entries(louder))
      expect(partLevel(chorus)).toBeGreaterThan(lift * partLevel(verse));
  });

  it('has a kick on every beat from the first to the final hit', () => {
    const missed: number[] = [];
    for (let beat = 0; beat <= (bars - 2) * 4; beat++) {
      const before = beat === 0 ? 0.02 : lowLevel(excerpt(beat * BEAT - 0.02, 0.02));
      if (lowLevel(excerpt(beat * BEAT, 0.02)) < 1.3 * before) missed.push(beat);
    }
    expect(missed).toEqual([]);
  });

  it('rings out to silence', () => {
    expect(rms(excerpt(length - 3, 0.5))).toBeGreaterThan(0.01);
    expect(peak(excerpt(length - 0.2, 0.2))).toBeLessThan(0.0002);
  });
});

function mean(samples: Float32Array): number {
  return samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
}

function peak(samples: Float32Array): number {
  return samples.reduce((highest, sample) => Math.max(highest, Math.abs(sample)), 0);
}

function rms(samples: Float32Array): number {
  return Math.sqrt(mean(samples.map((sample) => sample * sample)));
}

/** The level below about 200 Hz, where a moving average of 100 samples cuts off. */
function lowLevel(samples: Float32Array): number {
  return rms(samples.subarray(100).map((_, index) => mean(samples.subarray(index, index + 100))));
}
