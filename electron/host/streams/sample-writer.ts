import { closeSync, fdatasync, mkdirSync, openSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import type { StreamSample } from '@sequoia/sdk';
import { RecordWriter, SampleStream } from '@sequoia/sdk/internal';
import { causeOf } from '../file-errors';
import { syncFolder } from '../storage/sync-folder';
import { chunkOf, FILE_HEAD } from './sample-file';

/** As the journal's, which leaves the disk 60 of the 100 ms. */
const WRITE_DELAY_MS = 40;
const SAMPLES_A_CHUNK = 64;
/** Catching up on a long take is done a little at a time, so that it holds up no cut. */
const CHUNKS_A_TURN = 16;

/** A place in the file at the end of a chunk, and how much of the stream comes before it. */
interface Mark {
  size: number;
  written: number;
}

const START: Mark = { size: 0, written: 0 };

/** Appends a stream to its file. If the disk refuses, the stream is still whole in memory, and `retry` writes the rest. */
export class SampleWriter {
  /** Why the file lacks something, if it does. */
  failure: string | undefined;
  ended = false;
  private records = new RecordWriter();
  private reached = START;
  /** How much of the file the disk is known to have. */
  private safe = START;
  private fd: number | undefined;
  private timer: NodeJS.Timeout | undefined;
  /** The file can't be closed under a sync that is under way. */
  private synced: Promise<unknown> = Promise.resolve();
  private syncWaits = false;

  constructor(
    readonly path: string,
    /** It has failed, or has caught up since. */
    private readonly onChange: (writer: SampleWriter) => void,
    readonly stream = new SampleStream(),
  ) {}

  get size(): number {
    return this.reached.size;
  }

  get catchingUp(): boolean {
    return this.failure !== undefined && this.fd !== undefined;
  }

  /** Call it first. The name is a new one, so no other file is ever written over. */
  open(): void {
    this.guard(() => {
      mkdirSync(dirname(this.path), { recursive: true });
      const size = statSync(this.path, { throwIfNoEntry: false })?.size ?? 0;
      if (size < this.safe.size) this.safe = START;
      if (size > this.safe.size) truncateSync(this.path, this.safe.size);
      this.records = new RecordWriter();
      this.reached = this.safe;
      this.fd = openSync(this.path, 'a');
      if (this.size === 0) this.put(this.fd, FILE_HEAD, 0);
      void syncFolder(dirname(this.path));
    });
  }

  append(sample: StreamSample): void {
    this.stream.add(sample);
    this.flushIn(WRITE_DELAY_MS);
  }

  /** Resolves once the file is closed, unless it is still catching up. */
  end(): Promise<unknown> {
    this.ended = true;
    this.flush(this.failure === undefined ? Infinity : CHUNKS_A_TURN);
    return this.synced;
  }

  /** After a failure, carries on from what the disk has. With `atOnce`, it has all been tried when this returns. */
  retry(atOnce = false): void {
    if (this.failure === undefined) return;
    if (this.fd === undefined) this.open();
    this.flush(atOnce ? Infinity : CHUNKS_A_TURN);
  }

  /** Another file of the same stream, which `retry` writes. */
  copyAt(path: string, onChange: (writer: SampleWriter) => void): SampleWriter {
    const copy = new SampleWriter(path, onChange, this.stream);
    copy.failure = this.failure;
    copy.ended = true;
    return copy;
  }

  /** Leaves the file as it is. */
  abandon(): Promise<unknown> {
    this.failure = undefined;
    this.closeFile();
    return this.synced;
  }

  private flushIn(delay: number): void {
    this.timer ??= setTimeout(() => this.flush(CHUNKS_A_TURN), delay);
  }

  private flush(most: number): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { fd, stream } = this;
    if (fd === undefined) return;
    const lacks = (): boolean => this.reached.written < stream.added;
    this.guard(() => {
      for (let chunks = 0; chunks < most && lacks(); chunks++) {
        const { samples, known } = stream.since(this.reached.written, SAMPLES_A_CHUNK);
        this.put(fd, chunkOf(this.records.write(samples)), known);
      }
    });
    if (this.fd === undefined) return;
    this.sync(fd);
    if (lacks()) this.flushIn(0);
    else this.caughtUp();
  }

  private caughtUp(): void {
    if (this.ended) this.closeFile();
    if (this.failure === undefined) return;
    this.failure = undefined;
    this.onChange(this);
  }

  private put(fd: number, bytes: Uint8Array, written: number): void {
    writeFileSync(fd, bytes);
    this.reached = { size: this.size + bytes.length, written };
  }

  /** One at a time. On a slow disk more would fill Node's few threads for files, and hold up the journal's syncs. */
  private sync(fd: number): void {
    if (this.syncWaits) return;
    this.syncWaits = true;
    this.synced = this.synced
      .then(async () => {
        this.syncWaits = false;
        const { reached } = this;
        await promisify(fdatasync)(fd);
        if (this.fd === fd) this.safe = reached;
      })
      .catch((error: unknown) => this.fail(error));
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
    this.onChange(this);
  }
}
