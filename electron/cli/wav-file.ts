import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { Refusal } from '@sequoia/sdk';
import { refuseUnlessFile } from '../host/file-errors';

const BLOCK_BYTES = 1 << 20;
const MOST_CHUNKS = 1000;
const MOST_CHANNELS = 256;
const RATES = { lowest: 4000, highest: 768_000 };

const PCM = 1;
const FLOAT = 3;
const EXTENSIBLE = 0xfffe;
const COMPRESSIONS: Readonly<Record<number, string>> = {
  2: 'ADPCM',
  6: 'A-law',
  7: 'µ-law',
  17: 'ADPCM',
  49: 'GSM',
  80: 'MPEG',
  85: 'MP3',
};

type SampleReader = (view: DataView, at: number) => number;

/** By format and bytes. Fewer bits than the bytes hold, as 24 in 32, are the high ones, and so read the same. */
const SAMPLE_READERS: Readonly<Record<number, Readonly<Record<number, SampleReader>>>> = {
  [PCM]: {
    1: (view, at) => view.getUint8(at) / 128 - 1,
    2: (view, at) => view.getInt16(at, true) / 2 ** 15,
    3: (view, at) => ((view.getInt8(at + 2) << 16) | view.getUint16(at, true)) / 2 ** 23,
    4: (view, at) => view.getInt32(at, true) / 2 ** 31,
  },
  [FLOAT]: { 4: (view, at) => view.getFloat32(at, true), 8: (view, at) => view.getFloat64(at, true) },
};

interface Format {
  channels: number;
  sampleRate: number;
  sampleBytes: number;
  read: SampleReader;
}

function formatOf(chunk: Buffer): Format {
  if (chunk.length < 16) throw new Refusal('its format chunk is cut short');
  const stated = chunk.readUInt16LE(0);
  const tag = stated === EXTENSIBLE && chunk.length >= 26 ? chunk.readUInt16LE(24) : stated;
  const [channels, sampleRate, bits] = [chunk.readUInt16LE(2), chunk.readUInt32LE(4), chunk.readUInt16LE(14)];
  const readers = SAMPLE_READERS[tag];
  if (!readers)
    throw new Refusal(`its sound is ${COMPRESSIONS[tag] ?? `in format ${tag}`}; save it as uncompressed PCM`);
  if (channels < 1 || channels > MOST_CHANNELS)
    throw new Refusal(`it has ${channels} channels, and 1 to ${MOST_CHANNELS} can be read`);
  if (sampleRate < RATES.lowest || sampleRate > RATES.highest)
    throw new Refusal(
      `its sample rate is ${sampleRate} Hz, and ${RATES.lowest} to ${RATES.highest} can be read`,
    );
  const aligned = chunk.readUInt16LE(12) / channels;
  const sampleBytes = Number.isInteger(aligned) && aligned * 8 >= bits ? aligned : Math.ceil(bits / 8);
  const read = readers[sampleBytes];
  if (!read) throw new Refusal(`its samples of ${bits} bits can't be read`);
  return { channels, sampleRate, sampleBytes, read };
}

/** An uncompressed WAV, Broadcast WAV or RF64 file, of any length, read a block at a time. Close it. */
export class WavFile {
  readonly format: Format;
  /** Of each channel. */
  readonly samples: number;
  /** The header's length was wrong, as after a crash or a broken copy, and the file's own was used. */
  readonly misstated: boolean;
  private readonly file: number;
  private readonly size: number;
  private readonly start: number;

  constructor(path: string) {
    refuseUnlessFile(statSync(path));
    this.file = openSync(path, 'r');
    try {
      this.size = fstatSync(this.file).size;
      const { format, start, stated } = this.readHeader();
      const bytes = this.endsAChunk(start, stated) ? stated : this.size - start;
      this.format = format;
      this.start = start;
      this.misstated = bytes !== stated;
      this.samples = Math.floor(bytes / (format.channels * format.sampleBytes));
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Each block is a way to get its samples of a channel, which hold until that is asked again. */
  *blocks(): Generator<(channel: number) => Float32Array> {
    const { channels, sampleBytes, read } = this.format;
    const stride = channels * sampleBytes;
    const most = Math.ceil(BLOCK_BYTES / stride);
    const samples = new Float32Array(most);
    for (let done = 0; done < this.samples; done += most) {
      const bytes = this.bytesAt(this.start + done * stride, Math.min(most, this.samples - done) * stride);
      const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
      const count = Math.floor(bytes.length / stride);
      yield (channel) => {
        for (let i = 0; i < count; i++) samples[i] = read(view, i * stride + channel * sampleBytes);
        return samples.subarray(0, count);
      };
    }
  }

  close(): void {
    closeSync(this.file);
  }

  private bytesAt(position: number, length: number): Buffer {
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, position < this.size ? readSync(this.file, bytes, 0, length, position) : 0);
  }

  private chunkAt(position: number): { id: string; length: number } | undefined {
    const head = this.bytesAt(position, 8);
    const id = head.toString('latin1', 0, 4);
    return head.length === 8 && /^\w[ -~]{3}$/.test(id) ? { id, length: head.readUInt32LE(4) } : undefined;
  }

  /** A chunk of odd length should be followed by a byte of padding, which some writers leave out. */
  private after(start: number, length: number): number {
    const end = start + length;
    return length % 2 === 1 && this.chunkAt(end + 1) && !this.fitsAt(end) ? end + 1 : end;
  }

  private fitsAt(position: number): boolean {
    return position + 8 + (this.chunkAt(position)?.length ?? Infinity) <= this.size;
  }

  /** Whether the file ends after so many bytes, or goes on with another chunk and not with more sound. */
  private endsAChunk(start: number, length: number): boolean {
    const left = this.size - start - length;
    return left >= 0 && (left < 8 || this.fitsAt(this.after(start, length)));
  }

  private readHeader(): { format: Format; start: number; stated: number } {
    if (this.size === 0) throw new Refusal('it is empty');
    const head = this.bytesAt(0, 12).toString('latin1');
    if (head.startsWith('RIFX')) throw new Refusal('it is a big-endian WAV; save it as an ordinary one');
    if (!/^(RIFF|RF64|BW64).{4}WAVE$/s.test(head))
      throw new Refusal("it is not a WAV file: it doesn't begin with RIFF and WAVE");
    let format: Format | undefined;
    let data: { start: number; stated: number } | undefined;
    let longLength: number | undefined;
    let at = head.length;
    for (let count = 0; count < MOST_CHUNKS; count++) {
      const chunk = this.chunkAt(at);
      if (!chunk) break;
      const start = at + 8;
      const body = this.bytesAt(start, Math.min(chunk.length, 40));
      if (chunk.id === 'ds64' && body.length >= 16) longLength = Number(body.readBigUInt64LE(8));
      if (chunk.id === 'fmt ') format = formatOf(body);
      const length = chunk.length === 0xffff_ffff ? (longLength ?? chunk.length) : chunk.length;
      if (chunk.id === 'data') data = { start, stated: length };
      if (format && data) return { format, ...data };
      at = this.after(start, length);
    }
    throw new Refusal(`it is damaged or cut short: it has no ${format ? 'data' : 'format'} chunk`);
  }
}
