import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, open, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createInflateRaw } from 'node:zlib';
import { Refusal } from '@sequoia/sdk';
import { messageOf } from '@sequoia/sdk/internal';
import CRC32 from 'crc-32';
import { type Entry, openPromise, type ZipFile } from 'yauzl';
import { errorCode, refuseUnlessFile } from '../file-errors';
import { refuseTooMuch, sizeInWords, ZIP_LIMITS } from './limits';
import { CHUNK_BYTES } from './zip-writer';

const [STORED, DEFLATED] = [0, 8];
const ENCRYPTED = 'it is encrypted; unpack it with its password in another program, and open the show in it';

/** A file in a zip, under a path that has been checked. */
export interface ZippedFile {
  path: string;
  entry: Entry;
}

async function startsAsZip(path: string): Promise<boolean> {
  const handle = await open(path);
  const { buffer } = await handle.read(Buffer.alloc(2), 0, 2, 0).finally(() => handle.close());
  return buffer.toString('latin1') === 'PK';
}

/** What yauzl has thrown, in the user's words. The system's own errors have a code, and stay. */
async function explained(path: string, error: unknown): Promise<unknown> {
  if (error instanceof Refusal || /^E[A-Z]+$/.test(errorCode(error) ?? '')) return error;
  if (/encrypt/.test(messageOf(error))) return new Refusal(ENCRYPTED);
  if (/multi-disk/.test(messageOf(error)))
    return new Refusal('it is one part of a split zip; join the parts');
  return new Refusal(
    (await startsAsZip(path)) ? 'it is damaged or cut short; copy it again' : 'it is not a zip file',
  );
}

function refuseUnreadable(entry: Entry): void {
  if (entry.isEncrypted()) throw new Refusal(ENCRYPTED);
  if (entry.compressionMethod !== STORED && entry.compressionMethod !== DEFLATED)
    throw new Refusal(
      `it uses compression method ${entry.compressionMethod}; unpack it in another program, and open the show in it`,
    );
}

/** An open zip that is within the limits. The sizes that it states are held to as it is read. */
export class ZipReader {
  static async open(path: string, signal?: AbortSignal): Promise<ZipReader> {
    const found = await stat(path);
    refuseUnlessFile(found);
    if (found.size === 0) throw new Refusal('it is empty');
    let zip: ZipFile | undefined;
    try {
      zip = await openPromise(path, { autoClose: false, decodeStrings: false, validateEntrySizes: false });
      refuseTooMuch(zip.entryCount, 0);
      const entries: Entry[] = [];
      let bytes = 0;
      for await (const entry of zip.eachEntry()) {
        signal?.throwIfAborted();
        refuseUnreadable(entry);
        if (entry.fileNameLength > ZIP_LIMITS.pathBytes)
          throw new Refusal(`it has a path of more than ${ZIP_LIMITS.pathBytes} bytes`);
        entries.push(entry);
        bytes += entry.uncompressedSize;
      }
      refuseTooMuch(entries.length, bytes);
      if (bytes > Math.max(ZIP_LIMITS.smallBytes, found.size * ZIP_LIMITS.ratio))
        throw new Refusal(
          `it would unpack to ${sizeInWords(bytes)}, which is more than ${ZIP_LIMITS.ratio} times its size`,
        );
      return new ZipReader(path, zip, entries, bytes);
    } catch (error) {
      zip?.close();
      throw await explained(path, error);
    }
  }

  private constructor(
    private readonly path: string,
    private readonly zip: ZipFile,
    readonly entries: readonly Entry[],
    /** Unpacked. */
    readonly bytes: number,
  ) {}

  /** Writes one file where there is none yet, and checks its size and checksum. */
  async extract(
    { path, entry }: ZippedFile,
    to: string,
    advance: (bytes: number) => void,
    signal?: AbortSignal,
  ): Promise<void> {
    signal?.throwIfAborted();
    const damaged = (): Refusal => new Refusal(`it is damaged in "${path}"; copy it again`);
    const { fileDataStart: start } = await this.zip
      .readLocalFileHeaderPromise(entry, { minimal: true })
      .catch(() => Promise.reject(damaged()));
    let [size, crc] = [0, 0];
    async function* checked(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
      for await (const chunk of chunks) {
        size += chunk.length;
        if (size > entry.uncompressedSize) throw damaged();
        crc = CRC32.buf(chunk, crc);
        advance(chunk.length);
        yield chunk;
      }
    }
    await mkdir(dirname(to), { recursive: true });
    if (entry.compressedSize === 0) await writeFile(to, '', { flag: 'wx' });
    else
      await pipeline(
        createReadStream(this.path, {
          start,
          end: start + entry.compressedSize - 1,
          highWaterMark: CHUNK_BYTES,
        }),
        entry.compressionMethod === DEFLATED
          ? createInflateRaw({ chunkSize: CHUNK_BYTES })
          : new PassThrough(),
        checked,
        createWriteStream(to, { flags: 'wx' }),
        { signal },
      ).catch((error: unknown) => Promise.reject(errorCode(error)?.startsWith('Z_') ? damaged() : error));
    if (size !== entry.uncompressedSize || crc >>> 0 !== entry.crc32) throw damaged();
  }

  close(): void {
    this.zip.close();
  }
}
