import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { chmod, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Refusal, type Show } from '@sequoia/sdk';
import type { HostStatus, Registry } from '@sequoia/sdk/internal';
import type { Patch } from 'immer';
import writeFileAtomic from 'write-file-atomic';
import { causeOf, withFile } from '../file-errors';
import type { Home } from '../home';
import type { Log } from '../log';
import { Backups, throughPart, UNSAVED } from './backups';
import { hashOf, Journal } from './journal';
import { ShowLock } from './lock';
import { OutsideChanges } from './outside-changes';
import { type ReadShow, readShow, UnreadableShow } from './read-show';
import { SHOW_EXTENSION, showToText } from './show-text';
import { SnapshotWriter } from './snapshot-writer';
import { syncFolder } from './sync-folder';
import { keepUnusedJournals } from './unused-journals';

/** Counted from the first unsaved edit, so steady editing can't put a save off. */
const SAVE_DELAY_MS = 1_500;
const RETRY_DELAY_MS = 5_000;
const LOOK_EVERY_MS = 500;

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
  /** Why the work isn't reaching the show file, if it isn't. */
  private cause: string | undefined;
  private backupCause: string | undefined;
  private readonly journal: Journal;
  private readonly writer: SnapshotWriter;
  private readonly outside: OutsideChanges;
  /** Where the work went when its own file couldn't be written, and up to which edit. */
  private rescued: { path: string; seq: number } | undefined;
  private savedSeq = 0;
  private recording = false;
  /** A migrated show, which the journal has to begin with. The file stays as it is until the first edit. */
  private unsavedBase: Show | undefined;
  private timer: NodeJS.Timeout | undefined;
  private looking: NodeJS.Timeout | undefined;
  private saving: Promise<void>;

  static async open(givenPath: string, services: StoreServices): Promise<{ store: ShowStore; show: Show }> {
    if (!existsSync(givenPath)) throw new UnreadableShow(`${givenPath}: there is no such file or folder`);
    const path = withFile(givenPath, () => realpathSync(givenPath));
    const lock = withFile(path, () => new ShowLock(path));
    try {
      const backups = new Backups(services.home, path);
      const read = readShow(path, services.readWith(), backups.spareJournal);
      // Before the file as it is now becomes the latest backup.
      keepUnusedJournals(path, read, backups, services);
      const store = new ShowStore(path, read, lock, backups, services);
      if (read.journal || read.interrupted.length > 0) await store.recover(read);
      return { store, show: read.show };
    } catch (error) {
      lock.release();
      throw error;
    }
  }

  private constructor(
    readonly path: string,
    read: ReadShow,
    private readonly lock: ShowLock,
    private readonly backups: Backups,
    private readonly services: StoreServices,
  ) {
    this.journal = new Journal(
      {
        show: path,
        spare: backups.spareJournal,
        hold: () => lock.hold(),
        onRefused: (error) => this.fail(error),
      },
      read.hash,
    );
    this.outside = new OutsideChanges(path, read.hash, services);
    this.unsavedBase = read.differs ? read.show : undefined;
    const [latest] = backups.list();
    const backedUp = latest !== undefined && hashOf(readFileSync(latest)) === read.hash;
    this.saving = backedUp ? Promise.resolve() : this.backUp(true);
    this.writer = new SnapshotWriter(read.show);
    this.lookSoon();
  }

  get state(): HostStatus['saving'] {
    if (this.cause) return 'failed';
    return this.edited ? 'pending' : this.outside.differs ? 'failed' : 'saved';
  }

  get failure(): string | undefined {
    const copy = this.rescued ? `. A copy is kept as ${this.rescued.path}` : '';
    return (
      this.cause && `${this.path} can't be saved: ${this.cause}. Your work is still here; use Save as${copy}`
    );
  }

  get problems(): string[] {
    return [this.failure, this.outside.warning].filter((problem) => problem !== undefined);
  }

  /** Whether every edit would outlive a crash. */
  get journalled(): boolean {
    return !this.journal.behind;
  }

  /** Journals an edit. If the disk refuses, the edit stays in memory, the user is told, and saving is retried. */
  append(patches: Patch[]): void {
    this.writer.follow(patches);
    this.toJournal(patches);
    // The journal is no use with another program's file.
    this.saveIn(this.outside.differs ? 0 : SAVE_DELAY_MS);
  }

  /** Notes how far the pass has got, so that a crash closes it there; or, with null, that it is over. */
  markReached(time: number | null): void {
    this.recording = time !== null;
    if (time !== null) this.journal.markReached(time);
  }

  /** Adds the show as it is now, saved or not, to its dated backups. */
  keepBackup(show: Show): void {
    writeFileAtomic.sync(this.backups.newPath(SHOW_EXTENSION), showToText(show));
  }

  /** For the user's Save. Writes the show file if it lacks anything, or if another program has changed it. */
  save(): Promise<void> {
    this.outside.dismiss();
    return this.saveNow(async () => this.edited || (await this.outside.compare()));
  }

  /** If the last save fails, the journal stays for the next host. */
  async close(): Promise<void> {
    clearTimeout(this.looking);
    this.looking = undefined;
    await this.saveEdits();
    clearTimeout(this.timer);
    this.journal.close();
    await this.writer.close();
    this.lock.release();
  }

  private get edited(): boolean {
    return this.journal.seq > this.savedSeq;
  }

  private async recover({ interrupted }: ReadShow): Promise<void> {
    for (const name of interrupted)
      this.services.log.write('notice', `${name} was cut short by a crash, and has been recovered`);
    // The first entry replaces the old journal, in one step, with the whole recovered show.
    this.toJournal([]);
    await this.saveEdits();
  }

  private toJournal(patches: Patch[]): void {
    const base: Patch[] = this.unsavedBase ? [{ op: 'replace', path: [], value: this.unsavedBase }] : [];
    this.unsavedBase = undefined;
    this.journal.append([...base, ...patches]);
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.saving.then(work);
    this.saving = done.catch(() => {});
    return done;
  }

  private saveIn(delay: number): void {
    this.timer ??= setTimeout(() => void this.saveEdits(), delay);
  }

  private saveEdits(): Promise<void> {
    return this.saveNow(async () => this.edited).catch(() => {});
  }

  private saveNow(isNeeded: () => Promise<boolean>): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return this.inTurn(async () => {
      try {
        if (!(await isNeeded())) return this.clearFailure();
        await this.snapshot();
      } catch (error) {
        if (this.edited) {
          // The show's folder may have gone, or become another host's, with the open journal in it.
          if (!this.cause || this.journal.behind) this.journal.rewrite();
          await this.rescue().catch(() => {});
          this.saveIn(RETRY_DELAY_MS);
        }
        this.fail(error);
        throw new Refusal(this.failure);
      }
      await this.backUp(false);
    });
  }

  private async snapshot(): Promise<void> {
    this.lock.hold();
    const { seq } = this.journal;
    const temporary = `${this.path}.saving`;
    try {
      const hash = await this.writer.write(temporary);
      await copyMode(this.path, temporary);
      await this.journal.announce(hash, seq);
      await this.outside.compare();
      await rename(temporary, this.path);
      await this.outside.wrote(hash);
      await syncFolder(dirname(this.path));
      this.savedSeq = seq;
      this.clearFailure();
      this.journal.compact(hash, seq, this.recording);
    } catch (error) {
      await rm(temporary, { force: true }).catch(() => {});
      throw error;
    }
  }

  /** A journal is no use without the file that it follows, and that may be gone for good. */
  private async rescue(): Promise<void> {
    const { seq } = this.journal;
    if (this.rescued?.seq === seq) return;
    const path = this.rescued?.path ?? this.backups.newPath(UNSAVED);
    await throughPart(path, (part) => this.writer.write(part));
    this.rescued = { path, seq };
  }

  /** With no edits to save, another program's version is left in place: it may be the one that is wanted. */
  private lookSoon(): void {
    this.looking = setTimeout(async () => {
      await this.inTurn(async () => {
        if (this.edited || !(await this.outside.isTouched())) return;
        this.lock.hold();
        await this.outside.compare();
        this.clearFailure();
      }).catch((error) => this.fail(error));
      if (this.looking) this.lookSoon();
    }, LOOK_EVERY_MS).unref();
  }

  private async backUp(kept: boolean): Promise<void> {
    const cause = await this.backups.add(this.path, kept).then(() => undefined, causeOf);
    if (cause && cause !== this.backupCause)
      this.services.log.write('error', `No backup could be made: ${cause}`);
    this.backupCause = cause;
  }

  private clearFailure(): void {
    if (this.cause && !this.outside.differs) this.services.log.write('notice', `${this.path} is saved again`);
    this.cause = undefined;
    this.rescued = undefined;
    this.services.onChange();
  }

  private fail(error: unknown): void {
    const before = this.cause;
    this.cause = causeOf(error);
    if (this.cause !== before) this.services.log.write('error', `${this.failure}`);
    this.services.onChange();
  }
}
