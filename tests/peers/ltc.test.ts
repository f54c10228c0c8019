import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatTimecode, parseTimecode } from '@sequoia/sdk';
import { LtcEncoder, labelText } from '@sequoia/sdk/internal';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { decodeAll, LTC_TIMEBASES } from '../../sdk/src/ltc/signal.fixture';
import { cleanUp, sequoia, tempFolder } from '../support/host';

const SAMPLE_RATE = 48_000;
const COUNT = 70;
const peer = join(tempFolder(), 'ltc-peer');

beforeAll(() => void execFileSync('gcc', [join(import.meta.dirname, 'ltc-peer.c'), '-o', peer, '-lltc']));
afterAll(cleanUp);

const libltc = (args: unknown[], input?: Uint8Array) => execFileSync(peer, args.map(String), { input });
const fromBytes = (bytes: Uint8Array) => Float32Array.from(bytes, (byte) => byte / 128 - 1);

describe.each(Object.entries(LTC_TIMEBASES))('at %s fps', (_, timebase) => {
  const { rate, dropFrame } = timebase;
  const frameLength = (SAMPLE_RATE * rate.den) / rate.num;

  describe.each(['01:00:59:00', '12:09:59:00', '19:59:59:00', '23:59:59:00'])('from %s', (from) => {
    const first = parseTimecode(from, timebase);
    const labels = Array.from({ length: COUNT }, (_, i) =>
      formatTimecode(first + i, timebase).replace(/^24/, '00'),
    );
    // A frame is known only by the edge that begins the next.
    const theirs = () => libltc(['encode', rate.num, rate.den, +dropFrame, ...from.split(':'), COUNT + 1]);
    const readByLibltc = (bytes: Uint8Array) =>
      String(libltc(['decode', rate.num, rate.den], bytes))
        .trim()
        .split('\n')
        .map((line) => line.split(' '));

    test("we decode libltc's output, both ways", () => {
      const samples = fromBytes(theirs());
      const found = decodeAll(samples, SAMPLE_RATE, 128);
      expect(found.map(labelText)).toEqual(labels);
      for (const [i, { start }] of found.entries()) expect(Math.abs(start - i * frameLength)).toBeLessThan(2);
      expect(decodeAll(samples.reverse(), SAMPLE_RATE).map(labelText).slice(1, COUNT)).toEqual(
        labels.slice(1).reverse(),
      );
    });

    test('libltc decodes ours, with the polarity bits that it would send', () => {
      const samples = new Float32Array(Math.round((COUNT + 1) * frameLength));
      new LtcEncoder(SAMPLE_RATE, timebase).render(samples, first - 0.5);
      const found = readByLibltc(Uint8Array.from(samples, (sample) => 128 + Math.round(sample * 64)));
      expect(found.map(([label]) => label)).toEqual(labels);
      for (const [i, [, start]] of found.entries())
        expect(Math.abs(Number(start) - (i + 0.5) * frameLength)).toBeLessThan(3);
      expect(found.map(([, , bits]) => bits)).toEqual(readByLibltc(theirs()).map(([, , bits]) => bits));
    });
  });
});

const samples = process.env.SEQUOIA_SAMPLES;

describe.skipIf(!samples)('recordings, with SEQUOIA_SAMPLES', () => {
  // As in their SOURCES.md, but for a frame that the simple decoder there loses: in three files the one on the
  // very first sample, and in the last file one in which the level drops.
  test.each([
    ['ltc.wav', '04:49:33:12', '04:49:39:10', 143, 24],
    ['LTC_00_58_00_00__1mins_2997_df.wav', '00:58:00;02', '00:59:00;02', 1798 + 1, 30],
    ['LTC_00_58_00_00__1mins_23976.wav', '00:58:00:00', '00:58:59:22', 1438 + 1, 23.976],
    ['zoom_f6_24bit_mic_level.wav', '17:09:43:00', '17:09:53:23', 263 + 1, 24],
    ['ZOOM0004_Tr1.WAV', '18:34:17:03', '18:34:30:06', 315 + 1, 24],
  ])('sequoia inspect reads %s', (name, first, last, frames, fps) => {
    const { stdout } = sequoia(tempFolder(), 'inspect', join(samples, 'ltc', name), '--json');
    expect(JSON.parse(stdout).ltc).toEqual({ first, last, frames, fps });
  });

  test('timecode.raw gives each frame of timecode.txt, at its place', () => {
    const read = (name: string) => readFileSync(join(samples, 'ltc', name));
    const expected = [...String(read('timecode.txt')).matchAll(/(\S+) \| +(\d+)/g)];
    const found = decodeAll(fromBytes(read('timecode.raw')), 22_050);
    expect(expected).toHaveLength(47);
    expect(found.map(labelText)).toEqual(expected.map(([, label]) => label));
    for (const [i, { start }] of found.entries()) expect(Math.abs(start - +expected[i][2])).toBeLessThan(3);
  });
});
