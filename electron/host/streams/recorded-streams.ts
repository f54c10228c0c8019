import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { type Id, newId, Refusal, type Show } from '@sequoia/sdk';
import type { SampleStream, StreamFile } from '@sequoia/sdk/internal';
import type { Home } from '../home';
import type { Log } from '../log';
import { mediaFolder, mediaPath } from '../storage/media-paths';
import { FULL_BYTES, readSampleFile, SAMPLES_EXTENSION, samplePath } from './sample-file';
import { SampleWriter } from './sample-writer';

const SWEEP_MS = 5000;
/** A stream that nothing has asked for in this many sweeps is let go of, and read again when it is wanted. */
const IDLE_SWEEPS = 24;

export interface RecordingFile extends StreamFile {
  /** As the show's media have it. */
  readonly path: string;
  /** For a pass that leaves no take. */
  discard(): void;
}

interface Services {
  home: Home;
  log: Log;
  /** The failure has changed. */
  onChange(): void;
  /** A stream has grown or been read. */
  onStreams(): void;
}

const complaint = ({ path, failure }: SampleWriter): string =>
  `${path} can't be saved: ${failure}. Your work is still here; use Save as`;

/** The streams of a show's takes: read from their files as they are wanted, or being written to them. */
export class RecordedStreams {
  private readonly held = new Map<Id, { stream?: SampleStream; idle: number; missing?: boolean }>();
  /** Those that are being recorded, and those that the disk has refused. */
  private readonly writers = new Map<Id, SampleWriter>();
  private readonly told = new WeakSet<SampleWriter>();
  private readonly rescues = new WeakMap<SampleWriter, SampleWriter>();
  private readonly timer = setInterval(() => this.sweep(), SWEEP_MS).unref();

  constructor(
    private readonly open: () => { path: string; show: Show },
    private readonly services: Services,
  ) {}

  /** Why some samples are only in memory. */
  get failures(): string[] {
    return [...this.writers.values()].filter(({ failure }) => failure).map(complaint);
  }

  /** Whether a file's samples are in memory and may not be on the disk. */
  isUnsaved(media: Id): boolean {
    return this.writers.has(media);
  }

  /** Whether the disk has refused a file, so that only memory has all of it. */
  hasFailed(media: Id): boolean {
    return this.writers.get(media)?.failure !== undefined;
  }

  /** For media that have become other files. */
  readAgain(media: readonly Id[]): void {
    for (const id of media) if (!this.writers.has(id)) this.held.delete(id);
    this.services.onStreams();
  }

  /** Undefined until it has been read. */
  stream(media: Id): SampleStream | undefined {
    const known = this.held.get(media);
    if (known) {
      known.idle = 0;
      return known.stream;
    }
    const { path: showPath, show } = this.open();
    const path = samplePath(showPath, show, media);
    if (!path) return undefined;
    this.held.set(media, { idle: 0 });
    void readSampleFile(path).then((stream) => {
      this.held.set(media, { stream, idle: 0, missing: !existsSync(path) });
      this.services.onStreams();
    });
    return undefined;
  }

  create(name: string): RecordingFile {
    const media = newId();
    const showPath = this.open().path;
    const safe = [...name.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()].slice(0, 40).join('');
    const file = join(mediaFolder(showPath), `${safe} ${media}${SAMPLES_EXTENSION}`.trim());
    const writer = new SampleWriter(file, () => this.tell(writer));
    this.writers.set(media, writer);
    this.held.set(media, { stream: writer.stream, idle: 0 });
    writer.open();
    return {
      media,
      path: mediaPath(showPath, file),
      append: (sample) => {
        writer.append(sample);
        this.services.onStreams();
      },
      isFull: () => writer.size >= FULL_BYTES,
      close: () => void writer.end(),
      discard: () => {
        this.writers.delete(media);
        void writer.abandon().then(() => rm(file, { force: true }).catch(() => {}));
      },
    };
  }

  /** For Save as: writes what the disk had refused beside another show. Returns where each went, by where it was. */
  saveBeside(showPath: string): Map<string, string> {
    const moved = new Map<string, string>();
    for (const writer of this.writers.values()) {
      if (!writer.failure) continue;
      const copy = writer.copyAt(join(mediaFolder(showPath), basename(writer.path)), () => {});
      copy.retry(true);
      if (copy.failure) throw new Refusal(copy.failure);
      moved.set(writer.path, copy.path);
    }
    return moved;
  }

  /** Once the show is the other one. */
  follow(moved: ReadonlyMap<string, string>): void {
    for (const writer of this.writers.values()) if (moved.has(writer.path)) void writer.abandon();
    this.retry();
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    await Promise.all([...this.writers.values()].map((writer) => writer.end()));
    this.retry(true);
  }

  private tell(writer: SampleWriter): void {
    if (!writer.failure) this.told.delete(writer);
    else if (!this.told.has(writer)) {
      this.told.add(writer);
      this.services.log.write('error', complaint(writer));
    }
    this.services.onChange();
  }

  private retry(atOnce = false): void {
    for (const [media, writer] of this.writers) {
      writer.retry(atOnce);
      if (!writer.ended) continue;
      if (!writer.failure) this.writers.delete(media);
      else if (!writer.catchingUp) this.rescueOf(writer).retry(atOnce);
      this.services.onChange();
    }
  }

  /** Without this copy, quitting would lose it. If that is refused too, the user knows that it is only in memory. */
  private rescueOf(writer: SampleWriter): SampleWriter {
    const { home, log } = this.services;
    const copy =
      this.rescues.get(writer) ??
      writer.copyAt(join(home.folder('backups'), basename(writer.path)), ({ path, failure }) => {
        if (!failure) log.write('error', `A copy of ${writer.path} is kept as ${path}`);
      });
    this.rescues.set(writer, copy);
    return copy;
  }

  private sweep(): void {
    this.retry();
    const { path: showPath, show } = this.open();
    for (const [media, entry] of this.held) {
      const unused = ++entry.idle > IDLE_SWEEPS && !this.writers.has(media);
      const path = entry.missing && samplePath(showPath, show, media);
      if (unused || (path && existsSync(path))) this.held.delete(media);
    }
    // Feeds then ask for what their replicas follow, which keeps it.
    this.services.onStreams();
  }
}
