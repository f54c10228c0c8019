/** A `.samples` file: a header, then checksummed chunks of records. docs/files.md has the format. */
import { readFileSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import type { Show } from '@sequoia/sdk';
import { RecordReader, SampleStream, type StreamSource } from '@sequoia/sdk/internal';
import CRC32 from 'crc-32';
import { causeOf } from '../file-errors';
import { mediaFile } from '../storage/media-paths';

export const SAMPLES_EXTENSION = '.samples';
const MAGIC = Buffer.from('SQSAMPLE');
const VERSION = 1;
export const FILE_HEAD = Buffer.concat([MAGIC, Buffer.of(VERSION, 0, 0, 0)]);
const CHUNK_HEAD = 12;
const MOST_MEGABYTES = 500;
/** A pass goes on in another file from here, well short of the most that is read. */
export const FULL_BYTES = 400e6;
/** The host reads this much between two turns of its event loop. */
const SLICE_BYTES = 250_000;

/** Node has its own only from 20.15, and older Electrons run this too. */
const crc32 = (bytes: Uint8Array): number => CRC32.buf(bytes) >>> 0;

export function chunkOf(records: Uint8Array): Buffer {
  const head = Buffer.alloc(CHUNK_HEAD);
  head.writeUInt32LE(records.length, 0);
  head.writeUInt32LE(~records.length >>> 0, 4);
  head.writeUInt32LE(crc32(records), 8);
  return Buffer.concat([head, records]);
}

function recordsAt(file: Buffer, at: number): Uint8Array | undefined {
  const length = file.readUInt32LE(at);
  const start = at + CHUNK_HEAD;
  if (file.readUInt32LE(at + 4) !== ~length >>> 0 || start + length > file.length) return undefined;
  const records = new Uint8Array(file.buffer, file.byteOffset + start, length);
  return crc32(records) === file.readUInt32LE(at + 8) ? records : undefined;
}

/** It yields now and then. What is bad with nothing good after it is a torn tail, and no damage. */
function* parse(file: Buffer, name: string, into: SampleStream): Generator<void> {
  if (file.length < FILE_HEAD.length || !file.subarray(0, MAGIC.length).equals(MAGIC))
    into.problem = `${name} is not a file of recorded samples`;
  else if (file.readUInt32LE(MAGIC.length) > VERSION)
    into.problem = `${name} was recorded by a newer release`;
  if (into.problem) return;
  let reader = new RecordReader();
  let [at, good, rested] = [FILE_HEAD.length, FILE_HEAD.length, 0];
  while (at + CHUNK_HEAD <= file.length) {
    const records = recordsAt(file, at);
    if (records) {
      if (at > good) {
        into.problem = `${name} is damaged in part; the rest of it plays`;
        // The layout may have changed in what is lost.
        reader = new RecordReader();
      }
      for (const sample of reader.read(records)) into.add(sample);
      good = at + CHUNK_HEAD + records.length;
    }
    at = Math.max(good, at + 1);
    if (at - rested < SLICE_BYTES) continue;
    rested = at;
    yield;
  }
  if (into.samples.length === 0) into.problem ??= `${name} holds no samples`;
}

function refuseOddFile(path: string): void {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error('it is not a file');
  if (stats.size > MOST_MEGABYTES * 1e6) throw new Error(`it is larger than ${MOST_MEGABYTES} MB`);
}

const unreadable = (path: string, error: unknown): string => `${basename(path)}: ${causeOf(error)}`;

/** Never rejects: what is wrong is the stream's `problem`. */
export async function readSampleFile(path: string): Promise<SampleStream> {
  const stream = new SampleStream();
  try {
    refuseOddFile(path);
    for (const _ of parse(await readFile(path), basename(path), stream)) await breathe();
  } catch (error) {
    stream.problem = unreadable(path, error);
  }
  return stream;
}

/** Undefined unless the show has such a file of samples. */
export function samplePath(showPath: string, show: Show, media: string): string | undefined {
  const path = show.media.find(({ id }) => id === media)?.path;
  return path?.endsWith(SAMPLES_EXTENSION) ? mediaFile(showPath, path) : undefined;
}

/** For the command line and for jobs, which can wait: each file is read whole as it is first asked for. */
export function streamsOnDisk(showPath: string, show: Show): StreamSource {
  const read = new Map<string, SampleStream>();
  return {
    stream(key) {
      const path = samplePath(showPath, show, key);
      if (!path || read.has(key)) return read.get(key);
      const stream = new SampleStream();
      try {
        refuseOddFile(path);
        Array.from(parse(readFileSync(path), basename(path), stream));
      } catch (error) {
        stream.problem = unreadable(path, error);
      }
      read.set(key, stream);
      return stream;
    },
  };
}
