import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LtcEncoder } from '@sequoia/sdk/internal';
import { afterAll, expect, it } from 'vitest';
import { cleanUp, tempFolder } from '../../tests/support/host';
import { clickTrack } from '../../tests/support/wav';
import { describeWav } from './inspect-wav';
import { WavFile } from './wav-file';

const RATE = 16_000;
const path = join(tempFolder(), 'take 1.wav');
afterAll(cleanUp);

const signal = new Float32Array(RATE);
new LtcEncoder(RATE, { rate: { num: 25, den: 1 }, dropFrame: false }).render(signal, 90_000 - 0.5);
const LTC = { first: '01:00:00:00', last: '01:00:00:23', frames: 24, fps: 25 };

function chunk(id: string, body: Buffer, stated = body.length, padded = true): Buffer {
  const head = Buffer.alloc(8, id);
  head.writeUInt32LE(stated, 4);
  return Buffer.concat([head, body, Buffer.alloc(padded ? body.length % 2 : 0)]);
}

function format({ tag = 1, bytes = 2, channels = 1, rate = RATE, extensible = false } = {}): Buffer {
  const body = Buffer.alloc(extensible ? 40 : 16);
  body.writeUInt16LE(extensible ? 0xfffe : tag, 0);
  body.writeUInt16LE(channels, 2);
  body.writeUInt32LE(rate, 4);
  body.writeUInt16LE(bytes * channels, 12);
  body.writeUInt16LE(bytes * 8, 14);
  if (extensible) body.writeUInt16LE(tag, 24);
  return chunk('fmt ', body);
}

/** `gains` has the level of the timecode in each channel. */
function sound({ tag = 1, bytes = 2, gains = [0.5] } = {}): Buffer {
  const body = Buffer.alloc(signal.length * gains.length * bytes);
  for (let i = 0; i < body.length / bytes; i++) {
    const value = signal[Math.floor(i / gains.length)] * gains[i % gains.length];
    if (tag === 3) body[bytes === 4 ? 'writeFloatLE' : 'writeDoubleLE'](value, i * bytes);
    else if (bytes === 1) body[i] = 128 + Math.round(value * 127);
    else body.writeIntLE(Math.round(value * 2 ** (bytes * 8 - 1)), i * bytes, bytes);
  }
  return body;
}

const riff = (...chunks: Buffer[]): Buffer => Buffer.concat([Buffer.from('RIFF\0\0\0\0WAVE'), ...chunks]);

function rf64(length: number, ...chunks: Buffer[]): Buffer {
  const sizes = Buffer.alloc(28);
  sizes.writeBigUInt64LE(BigInt(length), 8);
  return riff(chunk('ds64', sizes), ...chunks).fill('RF64', 0, 4);
}

function inspect(bytes: Buffer) {
  writeFileSync(path, bytes);
  const warnings: string[] = [];
  const found = describeWav(path, { onProgress: () => {}, onWarning: (text) => warnings.push(text) });
  return { ...found, warnings } as Record<string, unknown>;
}

it.each([
  ...[1, 2, 3, 4].map((bytes) => ({ tag: 1, bytes, extensible: bytes > 2 })),
  { tag: 3, bytes: 4, extensible: true },
  { tag: 3, bytes: 8, extensible: false },
])('reads format $tag in $bytes bytes', (kind) => {
  expect(inspect(riff(format(kind), chunk('data', sound(kind))))).toEqual({
    kind: 'wav',
    seconds: 1,
    sampleRate: RATE,
    channels: 1,
    ltc: LTC,
    ltcChannel: 1,
    ltcFromSecond: 0.02,
    warnings: [],
  });
});

it('finds the channel that has the timecode, and not those it bleeds into', () => {
  const file = riff(format({ channels: 4 }), chunk('data', sound({ gains: [0, 0.01, 0.5, 0.02] })));
  expect(inspect(file)).toMatchObject({ channels: 4, ltc: LTC, ltcChannel: 3 });
});

const data = chunk('data', sound());
const notes = Buffer.from('<BWFXML>!');

it.each([
  ['chunks before and after', riff(chunk('bext', notes), format(), data, chunk('iXML', notes))],
  ['an odd chunk with no padding', riff(chunk('bext', notes, notes.length, false), format(), data)],
  ['the format last', riff(data, format())],
  ['RF64', rf64(RATE * 2, format(), chunk('data', sound(), 0xffff_ffff), chunk('LIST', Buffer.alloc(400)))],
])('reads a file with %s', (_, file) => {
  expect(inspect(file)).toMatchObject({ seconds: 1, ltc: LTC, warnings: [] });
});

it.each([0, 1000, RATE * 4, 0xffff_ffff])(
  'reads to the end of a file whose header says %d bytes',
  (stated) => {
    expect(inspect(riff(format(), chunk('data', sound(), stated)))).toMatchObject({
      ltc: LTC,
      warnings: [expect.stringContaining('wrong length')],
    });
  },
);

// Elsewhere the file would not be sparse.
it.runIf(process.platform === 'linux')('opens a file of over 4 GB', () => {
  const head = rf64(5e9, format(), chunk('data', Buffer.alloc(0), 0xffff_ffff));
  writeFileSync(path, head);
  truncateSync(path, head.length + 5e9);
  const wav = new WavFile(path);
  wav.close();
  expect(wav).toMatchObject({ samples: 2.5e9, misstated: false });
});

it('gives the rate that it measures', () => {
  expect(inspect(riff(format({ rate: RATE * 1.1 }), data)).ltc).toEqual({ ...LTC, fps: 27.5 });
});

it('says when there is no timecode', () => {
  const music = inspect(clickTrack({ seconds: 1 }));
  expect(music).not.toHaveProperty('ltc');
  expect(music.warnings).toEqual(['no channel of it holds LTC']);
  expect(inspect(riff(format(), chunk('data', Buffer.alloc(0)))).warnings).toEqual(['it holds no sound']);
});

it.each([
  ['it is empty', Buffer.alloc(0)],
  ['not a WAV file', Buffer.from('ID3 and then an MP3')],
  ['no format chunk', riff(data)],
  ['no data chunk', riff(format())],
  ['format chunk is cut short', riff(format()).subarray(0, 30)],
  ['its sound is µ-law', riff(format({ tag: 7 }), data)],
  ['it has 0 channels', riff(format({ channels: 0 }), data)],
  ['its sample rate is 0 Hz', riff(format({ rate: 0 }), data)],
  ['samples of 40 bits', riff(format({ bytes: 5 }), data)],
])('names the cause: %s', (cause, file) => {
  expect(() => inspect(file)).toThrow(cause);
});
