import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, utimes } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { newId } from '@sequoia/sdk';
import { handlersOf, readersOf, sameJson, unpack } from '@sequoia/sdk/internal';
import { version as appVersion } from '../../../package.json';
import { runJob } from '../exchange/run-job';
import { causeOf } from '../file-errors';
import type { Plugins } from '../plugins/plugins';
import type { KeptFile, Sources, Stored } from './read-job';
import { sourcesNow } from './sources';

const MOST_KEPT = { bytes: 1e9, files: 2000 };

export interface Read extends Stored {
  kept: KeptFile;
  /** The contents' typed arrays are views of this. */
  packed?: Uint8Array;
}

const hashOf = (...parts: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 24);

/** A file that has no contents: it is missing, or else there is a `problem`. */
export function unread(sources: Sources, problem?: string): Read {
  return { contents: {}, problem, sources, kept: { source: hashOf(sources), problem } };
}

/** Has files read in processes of their own, and keeps what comes of it in a folder that hosts share. */
export class ReadingCache {
  constructor(
    private readonly folder: string,
    private readonly plugins: Plugins,
    private readonly mostKept = MOST_KEPT,
  ) {}

  /** Changes with the code that would read a file. Undefined if none would. */
  stampOf(file: string): string | undefined {
    const { registry, running } = this.plugins;
    const readers = readersOf(registry, file);
    if (readers.length === 0) return undefined;
    const stamps = readers.map(({ plugin }) => running.find(({ id }) => id === plugin)?.main.stamp);
    return hashOf(appVersion, stamps, handlersOf(registry, file).length);
  }

  /**
   * Never rejects. What a reader says of a file is kept, a failure too; that it ran out of time or memory is not.
   * `inTurn` is given the work if the cache doesn't have it.
   */
  async read(
    file: string,
    signal: AbortSignal,
    inTurn: (work: () => Promise<unknown>) => Promise<unknown> = (work) => work(),
  ): Promise<Read> {
    const own = await sourcesNow(file, [basename(file)]);
    if (own[basename(file)] === '') return unread(own);
    const path = join(this.folder, hashOf(file, own, this.stampOf(file)));
    const known = await this.load(path).catch(() => undefined);
    if (known && sameJson(known.sources, await sourcesNow(file, Object.keys(known.sources)))) {
      await utimes(path, new Date(), new Date()).catch(() => {});
      return known;
    }
    const into = `${path}.${newId()}`;
    try {
      await mkdir(this.folder, { recursive: true });
      await inTurn(() => runJob(this.plugins, { kind: 'read', file, into }, { signal }));
      await rename(into, path);
      return await this.load(path);
    } catch (error) {
      await rm(into, { force: true }).catch(() => {});
      return unread(own, causeOf(error));
    }
  }

  /** Removes what was used longest ago, and is over the limit. */
  async trim(inUse: ReadonlySet<string | undefined>): Promise<void> {
    const paths = (await readdir(this.folder).catch(() => [])).map((name) => join(this.folder, name));
    const found = await Promise.all(paths.map((path) => stat(path).catch(() => undefined)));
    const newestFirst = paths
      .map((path, i) => ({ path, size: found[i]?.size ?? 0, used: found[i]?.mtimeMs ?? 0 }))
      .sort((a, b) => b.used - a.used);
    let bytes = 0;
    for (const [i, { path, size }] of newestFirst.entries()) {
      bytes += size;
      if ((bytes > this.mostKept.bytes || i >= this.mostKept.files) && !inUse.has(path))
        await rm(path, { force: true }).catch(() => {});
    }
  }

  private async load(path: string): Promise<Read> {
    const packed = await readFile(path);
    const stored = unpack(packed) as Stored;
    const source = hashOf(stored.sources);
    return {
      ...stored,
      packed,
      kept: { version: hashOf(path, source), source, problem: stored.problem, path },
    };
  }
}
