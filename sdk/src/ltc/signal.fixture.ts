import type { Timebase } from '../time/timecode';
import { LtcDecoder, type LtcFrame } from './decoder';

const timebase = (num: number, den: number, dropFrame = false): Timebase => ({
  rate: { num, den },
  dropFrame,
});

export const LTC_TIMEBASES = {
  '23.976': timebase(24_000, 1001),
  '24': timebase(24, 1),
  '25': timebase(25, 1),
  '29.97': timebase(30_000, 1001),
  '29.97df': timebase(30_000, 1001, true),
  '30': timebase(30, 1),
};

export function decodeAll(samples: Float32Array, sampleRate: number, block = samples.length): LtcFrame[] {
  const found: LtcFrame[] = [];
  const decoder = new LtcDecoder(sampleRate, (frame) => found.push(frame));
  for (let at = 0; at < samples.length; at += block) decoder.write(samples.subarray(at, at + block));
  return found;
}
