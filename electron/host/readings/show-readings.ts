import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import type { Id, Show } from '@sequoia/sdk';
import { type ReadFiles, type Readings, sameJson } from '@sequoia/sdk/internal';
import type { Home } from '../home';
import type { Plugins } from '../plugins/plugins';
import { mediaFile } from '../storage/media-paths';
import type { KeptFile, Sources } from './read-job';
import { type Read, ReadingCache, unread } from './reading-cache';
import { sourcesNow } from './sources';

/** Every window and device worker holds it all. */
const MOST_SHOW_BYTES = 500e6;
/** Half the machine is left to the show. */
const AT_ONCE = Math.min(4, Math.ceil(availableParallelism() / 2));

interface Entry {
  file: string;
  /** Of the readers that were last set to it. */
  stamp?: string;
  read?: Read;
  job?: { stop: AbortController; done: Promise<void> };
  /** As the last look found them, if not as they were read. */
  changing?: Sources;
  /** It is about to be added to the show. */
  awaited?: boolean;
}

/** Keeps the registry's readings those of one show's files, as they are on disk and as the running plugins read them. */
export class ShowReadings {
  /** For workers. Another object after each change. */
  files: ReadFiles<KeptFile> = {};
  /** The same for windows, which are told no paths. */
  summaries: ReadFiles = {};
  private readonly cache: ReadingCache;
  private readonly readings: Readings;
  private readonly entries = new Map<Id, Entry>();
  private followed: unknown[] = [];
  private readonly lanes: Promise<unknown>[] = Array.from({ length: AT_ONCE }, () => Promise.resolve());
  private turns = 0;

  constructor(
    home: Home,
    private readonly plugins: Plugins,
    private readonly onChange: () => void = () => {},
  ) {
    this.cache = new ReadingCache(home.folder('cache'), plugins);
    this.readings = plugins.registry.readings;
  }

  /** The names of the files that are being read, or wait for their turn. */
  get busy(): string[] {
    return [...this.entries.values()].flatMap(({ file, job }) => (job ? basename(file) : []));
  }

  packed(id: Id, version: string): Uint8Array | undefined {
    const read = this.entries.get(id)?.read;
    return read?.kept.version === version ? read.packed : undefined;
  }

  /** Cheap while the media table and the plugins are the same. */
  follow(showPath: string, { media }: Show): void {
    const basis = [showPath, media, this.plugins.running];
    if (basis.every((part, i) => part === this.followed[i])) return;
    this.followed = basis;
    const files = new Map(media.map(({ id, path }) => [id, mediaFile(showPath, path)]));
    for (const [id, { file, awaited }] of this.entries)
      if (!awaited && (files.get(id) !== file || !this.cache.stampOf(file))) this.drop(id);
    for (const [id, file] of files) {
      const stamp = this.cache.stampOf(file);
      const entry = this.entries.get(id);
      if (stamp && stamp !== entry?.stamp) this.start(id, entry ?? { file });
    }
  }

  /** Reads a file as it is now, ahead of all others, and runs `work`. That may add it to the show, under `id`. */
  async withFile(id: Id, file: string, work: () => void): Promise<void> {
    if (!this.cache.stampOf(file)) return work();
    const entry = this.entries.get(id) ?? { file };
    entry.awaited = true;
    this.start(id, entry);
    try {
      while (entry.job) await entry.job.done;
      work();
    } finally {
      entry.awaited = false;
      this.followed = [];
      this.onChange();
    }
  }

  /**
   * Reads again each file that has changed, and has been left alone since the last look. One that has gone keeps
   * its contents, as a drive may have been pulled in the middle of a show.
   */
  async look(): Promise<void> {
    for (const [id, entry] of this.entries) {
      const { file, read, changing } = entry;
      if (!read || entry.job) continue;
      const now = await sourcesNow(file, Object.keys(read.sources));
      const gone = Object.entries(now).some(([path, print]) => print === '' && read.sources[path] !== '');
      entry.changing = gone || sameJson(now, read.sources) ? undefined : now;
      if (entry.changing && sameJson(now, changing) && this.entries.get(id) === entry) this.start(id, entry);
    }
  }

  /** Resolves once nothing is being read. */
  async settled(): Promise<void> {
    while (this.busy.length > 0) await Promise.all([...this.entries.values()].map(({ job }) => job?.done));
  }

  /** Resolves once its processes have ended. */
  async close(): Promise<void> {
    const jobs = [...this.entries.values()].map(({ job }) => job?.done);
    for (const id of this.entries.keys()) this.drop(id);
    await Promise.all(jobs);
  }

  private start(id: Id, entry: Entry): void {
    entry.job?.stop.abort();
    const stop = new AbortController();
    const done = this.cache
      .read(entry.file, stop.signal, entry.awaited ? undefined : this.inTurn)
      .then((read) => {
        if (stop.signal.aborted) return;
        entry.job = undefined;
        if (read.kept.version === undefined || read.kept.version !== entry.read?.kept.version)
          this.adopt(id, entry, read);
        this.onChange();
        if (this.busy.length === 0)
          void this.cache.trim(new Set(Object.values(this.files).map(({ path }) => path)));
      });
    Object.assign(entry, { stamp: this.cache.stampOf(entry.file), job: { stop, done } });
    this.entries.set(id, entry);
    this.onChange();
  }

  private readonly inTurn = (work: () => Promise<unknown>): Promise<unknown> => {
    const lane = this.turns++ % AT_ONCE;
    const done = (this.lanes[lane] as Promise<unknown>).then(work);
    this.lanes[lane] = done.catch(() => {});
    return done;
  };

  private adopt(id: Id, entry: Entry, read: Read): void {
    entry.read = read;
    const total = [...this.entries.values()].reduce((sum, one) => sum + (one.read?.packed?.length ?? 0), 0);
    if (total > MOST_SHOW_BYTES)
      entry.read = unread(
        read.sources,
        `a show's files may hold ${MOST_SHOW_BYTES / 1e6} MB in all, once read`,
      );
    this.readings.set(id, entry.read);
    this.list();
  }

  private drop(id: Id): void {
    const entry = this.entries.get(id);
    entry?.job?.stop.abort();
    if (entry) entry.job = undefined;
    this.entries.delete(id);
    this.readings.set(id, undefined);
    this.list();
  }

  private list(): void {
    const all = [...this.entries].flatMap(([id, { read }]) => (read ? { id, ...read.kept } : []));
    this.files = Object.fromEntries(all.map(({ id, ...kept }) => [id, kept]));
    this.summaries = Object.fromEntries(all.map(({ id, path: _, ...summary }) => [id, summary]));
  }
}
