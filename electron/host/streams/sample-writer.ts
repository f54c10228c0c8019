import { closeSync, fdatasync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import type { StreamSample } from '@sequoia/sdk';
import { RecordWriter, SampleStream } from '@sequoia/sdk/internal';
import writeFileAtomic from 'write-file-atomic';
import { causeOf } from '../file-errors';
import { syncFolder } from '../storage/sync-folder';
import { chunkOf, FILE_HEAD } from './sample-file';

/** As the journal's, which leaves the disk 60 of the 100 ms. */
const WRITE_DELAY_MS = 40;
const SAMPLES_A_CHUNK = 64;

/** Appends a stream to its file. If the disk refuses, the stream is still whole in memory, and `retry` writes it all. */
export class SampleWriter {
  readonly stream = new SampleStream();
  /** Why the file lacks something, if it does. */
  failure: string | undefined;
  ended = false;
  /** The bytes that have been appended. */
  size = 0;
  private records = new RecordWriter();
  private written = 0;
  private fd: number | undefined;
  private timer: NodeJS.Timeout | undefined;
  /** The file can't be closed under a sync that is under way. */
  private synced: Promise<unknown> = Promise.resolve();
  private syncWaits = false;

  constructor(
    public path: string,
    private readonly onFailure: (writer: SampleWriter) => void,
  ) {}

  /** Call it first. The name is a new one, so no other file is ever written over. */
  open(): void {
    this.guard(() => {
      mkdirSync(dirname(this.path), { recursive: true });
      this.fd = openSync(this.path, 'a');
      writeFileSync(this.fd, FILE_HEAD);
      void syncFolder(dirname(this.path));
    });
  }

  append(sample: StreamSample): void {
    this.stream.add(sample);
    this.timer ??= setTimeout(() => this.flush(), WRITE_DELAY_MS);
  }

  /** Resolves once the file is closed. */
  end(): Promise<unknown> {
    this.ended = true;
    this.flush();
    return this.synced;
  }

  /** After a failure, writes the file afresh. */
  retry(): void {
    if (this.failure === undefined) return;
    this.failure = undefined;
    this.guard(() => {
      this.writeWhole(this.path);
      this.fd = openSync(this.path, 'a');
    });
    this.flush();
  }

  /** Through a temporary file, so that what the file had is never at risk. */
  writeWhole(path: string): void {
    this.records = new RecordWriter();
    this.written = 0;
    mkdirSync(dirname(path), { recursive: true });
    writeFileAtomic.sync(path, Buffer.concat([FILE_HEAD, ...this.chunks()]), { fsync: false });
  }

  private flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { fd } = this;
    if (fd === undefined) return;
    this.guard(() => {
      for (const chunk of this.chunks()) {
        writeFileSync(fd, chunk);
        this.size += chunk.length;
      }
    });
    if (this.fd !== undefined) this.sync(fd);
    if (this.ended) this.closeFile();
  }

  /** One at a time. On a slow disk more would fill Node's few threads for files, and hold up the journal's syncs. */
  private sync(fd: number): void {
    if (this.syncWaits) return;
    this.syncWaits = true;
    this.synced = this.synced
      .then(() => {
        this.syncWaits = false;
        return promisify(fdatasync)(fd);
      })
      .catch((error: unknown) => this.fail(error));
  }

  private *chunks(): Generator<Buffer> {
    while (this.written < this.stream.added) {
      const { samples, known } = this.stream.since(this.written, SAMPLES_A_CHUNK);
      this.written = known;
      yield chunkOf(this.records.write(samples));
    }
  }

  private closeFile(): void {
    const { fd } = this;
    this.fd = undefined;
    this.syncWaits = false;
    if (fd !== undefined) this.synced = this.synced.then(() => closeSync(fd)).catch(() => {});
  }

  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    this.failure = causeOf(error);
    this.closeFile();
    this.onFailure(this);
  }
}
