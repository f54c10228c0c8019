import { once } from 'node:events';
import { basename, dirname, resolve } from 'node:path';
import { type Id, newId, Refusal, type Show } from '@sequoia/sdk';
import {
  type Answers,
  type ExportResult,
  type ImportPreview,
  type ReadFiles,
  STALE_IMPORT,
} from '@sequoia/sdk/internal';
import { applyPatches, type Patch } from 'immer';
import { choose } from '../commands/lookup';
import type { Desk } from '../desk';
import type { KeptFile } from '../readings/read-job';
import { languageIn } from '../server/remembered';
import type { Source } from './job';
import type { JobOptions } from './run-job';
import { type ExportOptions, nameOf, readImport, writeExport } from './transfers';

const MOST_JOBS = 4;
const KEPT_PREVIEWS = 4;
const TRIES = 3;

interface Pending {
  name: string;
  patches: string;
  /** What the file was read for. Its patches mean nothing in any other. */
  basis: { show: Show; song: Id; revision: number };
}

interface ExportRequest {
  path: string;
  overwrite: boolean;
  song?: string | number;
  take?: string | number;
  language?: string;
  plugin?: string;
}

/** A host's imports and exports: the jobs under way, and the imports that wait for a yes. */
class Exchange {
  private readonly jobs = new Map<AbortController, Promise<unknown>>();
  private readonly pending = new Map<string, Pending>();

  constructor(private readonly desk: Desk) {}

  /** A relative path starts at the show's folder. */
  locate(path: string): string {
    return resolve(dirname(this.desk.session.store.path), path);
  }

  async preview(source: Source, answers: Answers, options: JobOptions): Promise<ImportPreview> {
    const { session, plugins, registry } = this.desk;
    session.showMode.refuseEdit();
    session.refuseWhileRecording('import a file');
    const basis = { show: session.show, song: session.song.id, revision: registry.revision };
    const { patches, ...summary } = await this.run(options, (own, readings) =>
      readImport(plugins, { show: basis.show, song: basis.song, source, answers, readings }, own),
    );
    const id = newId();
    if (summary.obstacle === undefined)
      this.pending.set(id, { name: basename(nameOf(source)), patches, basis });
    for (const old of [...this.pending.keys()].slice(0, -KEPT_PREVIEWS)) this.pending.delete(old);
    return { id, ...summary };
  }

  /** Makes a previewed import one undo step. */
  accept(id: string): void {
    const { session, clock } = this.desk;
    session.refuseWhileRecording('import a file');
    const pending = this.current(id);
    if (!pending) throw new Refusal(STALE_IMPORT);
    const patches = JSON.parse(pending.patches) as Patch[];
    session.edit(`Import ${pending.name}`, clock.now(), ({ show }) => void applyPatches(show, patches));
    this.pending.delete(id);
  }

  /** With no one to agree to it. If the show changes meanwhile, the file is read again. Returns its notes. */
  async importAtOnce(source: Source, answers: Answers, options: JobOptions): Promise<string[]> {
    const { session } = this.desk;
    const song = session.song.id;
    for (let tries = 1; ; tries++) {
      const { id, notes, obstacle } = await this.preview(source, answers, options);
      if (obstacle !== undefined) throw new Refusal(`${nameOf(source)}: ${obstacle}`);
      const sameSong = this.desk.current === session && session.song.id === song;
      if (!this.current(id) && sameSong && tries < TRIES) continue;
      this.accept(id);
      return notes;
    }
  }

  export(
    { path, overwrite, song, take, plugin, language = languageIn(this.desk.home) }: ExportRequest,
    options: ExportOptions,
  ): Promise<ExportResult> {
    const { session, plugins } = this.desk;
    session.refuseWhileRecording('export');
    const { show } = session;
    const { id } = choose(show.songs, song ?? session.song.id, 'song');
    return this.run(options, (own, readings) =>
      writeExport(
        plugins,
        {
          show,
          song: id,
          take,
          language,
          plugin,
          readings,
          showPath: session.store.path,
          path: this.locate(path),
          overwrite,
        },
        { ...options, ...own, gently: true, beforeStill: () => this.refuseToDraw() },
      ),
    );
  }

  cancel(): void {
    if (this.jobs.size === 0) throw new Refusal('Nothing is being imported or exported');
    for (const job of this.jobs.keys()) job.abort();
  }

  /** Cancels the jobs, and resolves once they have cleared away what they had written. */
  async close(): Promise<void> {
    for (const job of this.jobs.keys()) job.abort();
    await Promise.all(this.jobs.values());
  }

  /** Drawing stills takes all of the machine that it can get. */
  private refuseToDraw(): void {
    const session = this.desk.current;
    if (session?.showMode.on) throw new Refusal('show mode is on, and program needs the machine');
    session?.refuseWhileRecording('export');
  }

  private current(id: string): Pending | undefined {
    const { session, registry } = this.desk;
    const pending = this.pending.get(id);
    const { show, song, revision } = pending?.basis ?? {};
    return show === session.show && song === session.song.id && revision === registry.revision
      ? pending
      : undefined;
  }

  /** Runs work as one of the jobs that `cancel` ends. */
  async run<Result>(
    options: JobOptions,
    work: (options: JobOptions, readings: ReadFiles<KeptFile>) => Promise<Result>,
  ): Promise<Result> {
    if (this.jobs.size >= MOST_JOBS)
      throw new Refusal(`${MOST_JOBS} imports and exports are under way; wait for one, or cancel them`);
    const job = new AbortController();
    options.signal?.addEventListener('abort', () => job.abort());
    if (options.signal?.aborted) job.abort();
    let end = (): void => {};
    this.jobs.set(
      job,
      new Promise<void>((resolve) => {
        end = resolve;
      }),
    );
    try {
      const { readings } = this.desk;
      if (!job.signal.aborted) await Promise.race([readings.settled(), once(job.signal, 'abort')]);
      return await work({ ...options, signal: job.signal }, readings.files);
    } finally {
      this.jobs.delete(job);
      end();
    }
  }
}

const exchanges = new WeakMap<Desk, Exchange>();

export function exchangeOf(desk: Desk): Exchange {
  const exchange = exchanges.get(desk) ?? new Exchange(desk);
  exchanges.set(desk, exchange);
  return exchange;
}
