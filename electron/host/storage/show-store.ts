import { webcrypto } from 'node:crypto';
import { copyFileSync, existsSync, readFileSync, realpathSync } from 'node:fs';
import { chmod, copyFile, readFile, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Refusal, type Show } from '@sequoia/sdk';
import type { HostStatus, Registry } from '@sequoia/sdk/internal';
import type { Patch } from 'immer';
import writeFileAtomic from 'write-file-atomic';
import { causeOf, withFile } from '../file-errors';
import type { Home } from '../home';
import type { Log } from '../log';
import { Backups } from './backups';
import { hashOf, Journal, journalPath } from './journal';
import { lockShow } from './lock';
import { type ReadShow, readShow, UnreadableShow } from './read-show';
import { SHOW_EXTENSION, showToText } from './show-text';
import { SnapshotWriter } from './snapshot-writer';
import { syncFolder } from './sync-folder';

/** Counted from the first unsaved edit, so steady editing can't put a save off. */
const SAVE_DELAY_MS = 1_500;
const RETRY_DELAY_MS = 10_000;

export interface StoreServices {
  home: Home;
  log: Log;
  /** What the file is checked and upgraded with. */
  readWith(): Registry;
  onChange(): void;
}

/** Keeps a private show private, and a shared one shared, where the file system has such modes. */
function copyMode(from: string, to: string): Promise<void> {
  return stat(from)
    .then(({ mode }) => chmod(to, mode | 0o200))
    .catch(() => {});
}

/** One open show on disk: its lock, its journal, its snapshots and their backups. */
export class ShowStore {
  /** Why the work isn't reaching the disk, if it isn't. */
  failure: string | undefined;
  private readonly journal: Journal;
  private readonly backups: Backups;
  private readonly writer: SnapshotWriter;
  /** Where the work went when its own file couldn't be written. */
  private rescued: string | undefined;
  private fileHash: string;
  private savedSeq = 0;
  private recording = false;
  /** A migrated show, which the journal has to begin with. The file stays as it is until the first edit. */
  private unsavedBase: Show | undefined;
  private timer: NodeJS.Timeout | undefined;
  private saving: Promise<void>;

  static async open(givenPath: string, services: StoreServices): Promise<{ store: ShowStore; show: Show }> {
    if (!existsSync(givenPath)) throw new UnreadableShow(`${givenPath}: there is no such file or folder`);
    const path = withFile(givenPath, () => realpathSync(givenPath));
    const unlock = withFile(path, () => lockShow(path));
    try {
      const read = readShow(path, services.readWith());
      const store = new ShowStore(path, read, unlock, services);
      if (read.journal || read.interrupted.length > 0) await store.recover(read);
      return { store, show: read.show };
    } catch (error) {
      unlock();
      throw error;
    }
  }

  private constructor(
    readonly path: string,
    read: ReadShow,
    private readonly unlock: () => void,
    private readonly services: StoreServices,
  ) {
    this.journal = new Journal(path, read.hash);
    this.backups = new Backups(services.home, path);
    this.fileHash = read.hash;
    this.unsavedBase = read.differs ? read.show : undefined;
    const [latest] = this.backups.list();
    const backedUp = latest !== undefined && hashOf(readFileSync(latest)) === read.hash;
    this.saving = backedUp ? Promise.resolve() : this.backUp(true);
    this.writer = new SnapshotWriter(read.show);
  }

  get state(): HostStatus['saving'] {
    return this.failure ? 'failed' : this.journal.seq > this.savedSeq ? 'pending' : 'saved';
  }

  /** Journals an edit. If the disk refuses, the edit stays in memory, the user is told, and saving is retried. */
  append(patches: Patch[]): void {
    this.writer.follow(patches);
    this.toJournal(patches);
    this.saveIn(SAVE_DELAY_MS);
  }

  /** Notes how far the pass has got, so that a crash closes it there; or, with null, that it is over. */
  markReached(time: number | null): void {
    this.recording = time !== null;
    if (time !== null) this.guard(() => this.journal.markReached(time));
  }

  /** Adds the show as it is now, saved or not, to its dated backups. */
  keepBackup(show: Show): void {
    writeFileAtomic.sync(this.backups.newPath(SHOW_EXTENSION), showToText(show));
  }

  /** Writes the show file, if it lacks anything. */
  save(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const done = this.saving.then(() => this.snapshot());
    this.saving = done.catch(() => {});
    return done;
  }

  /** If the last save fails, the journal stays for the next host. */
  async close(): Promise<void> {
    await this.save().catch(() => {});
    clearTimeout(this.timer);
    this.journal.close();
    await this.writer.close();
    this.unlock();
  }

  private async recover({ journal, interrupted }: ReadShow): Promise<void> {
    const { log } = this.services;
    if (journal?.fault) {
      const why =
        journal.fault === 'foreign' ? 'belongs to another version of the file' : 'is partly damaged';
      this.guard(() => {
        const kept = this.backups.newPath('.journal');
        copyFileSync(journalPath(this.path), kept);
        log.write('error', `The journal of unsaved edits ${why}. It is kept as ${kept}`);
      });
    }
    for (const name of interrupted)
      log.write('notice', `${name} was cut short by a crash, and has been recovered`);
    // The first entry replaces the old journal, in one step, with the whole recovered show.
    this.toJournal([]);
    await this.save().catch(() => {});
  }

  private toJournal(patches: Patch[]): void {
    const base: Patch[] = this.unsavedBase ? [{ op: 'replace', path: [], value: this.unsavedBase }] : [];
    this.unsavedBase = undefined;
    this.guard(() => this.journal.append([...base, ...patches]));
  }

  private async snapshot(): Promise<void> {
    const { seq } = this.journal;
    if (seq === this.savedSeq) return;
    const temporary = `${this.path}.saving`;
    try {
      const hash = await this.writer.write(temporary);
      await copyMode(this.path, temporary);
      await this.keepOutsideChange();
      await this.journal.announce(hash, seq);
      await rename(temporary, this.path);
      this.fileHash = hash;
      await syncFolder(dirname(this.path));
      this.journal.compact(hash, seq, this.recording);
    } catch (error) {
      await rm(temporary, { force: true }).catch(() => {});
      await this.rescue().catch(() => {});
      this.fail(error);
      this.saveIn(RETRY_DELAY_MS);
      throw new Refusal(this.failure);
    }
    this.savedSeq = seq;
    this.failure = undefined;
    this.rescued = undefined;
    this.services.onChange();
    await this.backUp(false);
  }

  /** The journal is beside the show, and so is likely lost too. Without this, quitting would lose the work. */
  private async rescue(): Promise<void> {
    const path = this.rescued ?? this.backups.newPath(`.unsaved${SHOW_EXTENSION}`);
    await this.writer.write(`${path}.part`);
    await rename(`${path}.part`, path);
    this.rescued = path;
  }

  private async keepOutsideChange(): Promise<void> {
    const onDisk = await readFile(this.path).catch(() => undefined);
    if (
      !onDisk ||
      Buffer.from(await webcrypto.subtle.digest('SHA-256', onDisk)).toString('hex') === this.fileHash
    )
      return;
    const kept = this.backups.newPath('.changed-elsewhere');
    await copyFile(this.path, kept);
    this.services.log.write('error', `Another program changed ${this.path}. Its version is kept as ${kept}`);
  }

  private backUp(kept: boolean): Promise<void> {
    return this.backups
      .add(this.path, kept)
      .catch((error) => this.services.log.write('error', `No backup could be made: ${causeOf(error)}`));
  }

  private saveIn(delay: number): void {
    this.timer ??= setTimeout(() => void this.save().catch(() => {}), delay);
  }

  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    const copy = this.rescued ? `. A copy is kept as ${this.rescued}` : '';
    const failure = `${this.path} can't be saved: ${causeOf(error)}. Your work is still here; use Save as${copy}`;
    if (failure !== this.failure) this.services.log.write('error', failure);
    this.failure = failure;
    this.services.onChange();
  }
}
