import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { copyFile, rename, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Registry } from '@sequoia/sdk/internal';
import type { Home } from '../home';
import { readShow } from './read-show';
import { SHOW_EXTENSION } from './show-text';

/** Ends the name of a backup of work that the show file lacks. */
export const UNSAVED = `.unsaved${SHOW_EXTENSION}`;

const KEPT = 60;
/** Saves within this long share a backup, so the latest is always fresh and the oldest is hours old. */
const INTERVAL_MS = 5 * 60_000;

const stamp = (date: Date): string => date.toISOString().replaceAll(':', '-');
/** NaN for a name that doesn't begin with a stamp. */
const dateOf = (name: string): number => Date.parse(name.replace(/T(\d\d)-(\d\d)-(.*Z).*/, 'T$1:$2:$3'));

/** Leaves either the whole file or nothing, which on a full disk also gives the room back. */
export async function throughPart(path: string, write: (part: string) => Promise<unknown>): Promise<void> {
  const part = `${path}.part`;
  try {
    await write(part);
    await rename(part, path);
  } catch (error) {
    await rm(part, { force: true }).catch(() => {});
    throw error;
  }
}

/** The dated copies of one show file, in the home folder. */
export class Backups {
  /** Where the show's journal is while its own folder refuses it. */
  readonly spareJournal: string;
  private readonly folder: string;
  private current: { path: string; since: number } | undefined;
  private lastNamed = 0;

  constructor(home: Home, showPath: string) {
    this.folder = join(home.folder('backups'), home.keyOf(showPath));
    this.spareJournal = join(this.folder, 'spare-journal');
  }

  /** Copies a good show file. One that is `kept` is not replaced by the saves that follow it. */
  async add(source: string, kept = false): Promise<void> {
    if (kept || !this.current || Math.abs(Date.now() - this.current.since) > INTERVAL_MS) {
      this.current = { path: this.newPath(SHOW_EXTENSION), since: Date.now() };
    }
    const { path } = this.current;
    if (kept) this.current = undefined;
    await throughPart(path, (part) => copyFile(source, part));
    for (const old of this.list().slice(KEPT)) await rm(old, { force: true });
  }

  /** Where to put something that is about to be replaced. Unless it ends as a show does, it is never pruned, or offered. */
  newPath(ending: string): string {
    mkdirSync(this.folder, { recursive: true });
    // Names are what orders backups, so they go on rising after the clock has been set back.
    const newest = dateOf(basename(this.list()[0] ?? '')) || 0;
    this.lastNamed = Math.max(Date.now(), newest + 1, this.lastNamed + 1);
    return join(this.folder, stamp(new Date(this.lastNamed)) + ending);
  }

  /** Newest first. */
  list(): string[] {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    return names
      .filter((name) => name.endsWith(SHOW_EXTENSION))
      .sort()
      .reverse()
      .map((name) => join(this.folder, name));
  }

  /** The newest backup that opens. */
  latest(registry: Registry): { path: string; date: Date } | undefined {
    for (const path of this.list()) {
      try {
        readShow(path, registry);
        return { path, date: statSync(path).mtime };
      } catch {
        // An older one may open.
      }
    }
    return undefined;
  }
}
