import { createReadStream, createWriteStream, type ReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import type { PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Refusal } from '@sequoia/sdk';
import { ZipFile } from 'yazl';
import { causeOf } from '../file-errors';
import { progressOver, type Watch } from './limits';

export interface ZipSource {
  /** In the zip. */
  path: string;
  file: string;
  size: number;
  mtime: Date;
  compress: boolean;
}

/** Its checksum takes about a millisecond, which is the longest that the thread is kept. */
export const CHUNK_BYTES = 2 ** 18;

/** Streams files into a new zip, one at a time. It is on the disk when this resolves. */
export async function writeZip(path: string, sources: readonly ZipSource[], watch: Watch): Promise<void> {
  const zip = new ZipFile();
  const output = zip.outputStream as PassThrough;
  const advance = progressOver(
    sources.reduce((sum, { size }) => sum + size, 0),
    watch,
  );
  let reading: ReadStream | undefined;
  // The one fault that yazl finds by itself is another size than it was told.
  zip.on('error', () => output.destroy(new Refusal(`${reading?.path} changed while it was being packed`)));
  for (const { path: name, file, size, mtime, compress } of sources) {
    zip.addReadStreamLazy(name, { size, mtime, compress }, (give) => {
      if (output.destroyed) return;
      reading = createReadStream(file, { highWaterMark: CHUNK_BYTES });
      reading.on('error', (error) => output.destroy(new Refusal(`${file}: ${causeOf(error)}`)));
      give(null, reading);
      reading.on('data', (chunk) => advance(chunk.length));
    });
  }
  zip.end();
  try {
    await pipeline(output, createWriteStream(path, { flags: 'wx' }), { signal: watch.signal });
  } finally {
    reading?.destroy();
  }
  const written = await open(path, 'r+');
  await written.sync().finally(() => written.close());
}
