import { createHash } from 'node:crypto';
import {
  closeSync,
  existsSync,
  fdatasync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import type { Patch } from 'immer';
import { errorCode } from '../file-errors';
import { syncFolder } from './sync-folder';

/**
 * One line of JSON each. A checkpoint says that the show file with this hash holds the edits up to `seq`;
 * it is written before that file is put in place, so whichever file a crash leaves has its checkpoint.
 */
type Entry =
  | { checkpoint: string; seq: number }
  | { seq: number; patches: Patch[] }
  /** How far the pass being recorded has got. */
  | { reached: number };

const SYNC_DELAY_MS = 40;
const datasync = promisify(fdatasync);

export const journalPath = (showPath: string): string => `${showPath}.journal`;

export function hashOf(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex');
}

export interface Replay {
  /** The journal that this is from. */
  path: string;
  /** It was made for this show file. */
  fits: boolean;
  edits: Patch[][];
  reached: number;
  /** Why some or all of the journal can't be used. */
  fault?: 'foreign' | 'damaged';
}

/** The edits that the show file with this hash lacks, or undefined if there is no journal. A spare one comes first. */
export function readJournal(showPath: string, hash: string, spare?: string): Replay | undefined {
  const first = spare !== undefined && existsSync(spare) ? readJournalAt(spare, hash) : undefined;
  return first?.fits ? first : (readJournalAt(journalPath(showPath), hash) ?? first);
}

export function readJournalAt(path: string, hash: string): Replay | undefined {
  let text: string;
  try {
    text = readFileSync(path, 'utf8');
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw error;
  }
  const entries: Entry[] = [];
  let damaged = false;
  // What follows the last line break is a torn entry, which was never acknowledged.
  for (const line of text.split('\n').slice(0, -1)) {
    try {
      entries.push({ ...JSON.parse(line) });
    } catch {
      damaged = true;
      break;
    }
  }
  const base = entries.findLast((entry) => 'checkpoint' in entry && entry.checkpoint === hash);
  if (!base || !('seq' in base)) {
    const fault = damaged ? 'damaged' : entries.length > 1 ? 'foreign' : undefined;
    return { path, fits: false, edits: [], reached: 0, fault };
  }
  const mark = entries.findLast((entry) => 'reached' in entry);
  return {
    path,
    fits: true,
    edits: entries.flatMap((entry) => ('patches' in entry && entry.seq > base.seq ? [entry.patches] : [])),
    reached: mark?.reached ?? 0,
    fault: damaged ? 'damaged' : undefined,
  };
}

export interface JournalPlaces {
  show: string;
  /** Where the journal goes while the show's own folder refuses it. */
  spare: string;
  /** Throws if another host has the show, whose journal is then that host's. */
  hold(): void;
  onRefused(error: unknown): void;
}

/** The edits since the show file was last written. The journal exists only while there are some. */
export class Journal {
  /** The number of the latest edit. */
  seq = 0;
  /** No disk would take the latest edit. */
  behind = false;
  private base: string;
  private pending: { seq: number; line: string }[] = [];
  private announced = '';
  private reached = '';
  private file: { fd: number; path: string } | undefined;
  private syncTimer: NodeJS.Timeout | undefined;
  private readonly beside: string;

  constructor(
    private readonly places: JournalPlaces,
    showHash: string,
  ) {
    this.beside = journalPath(places.show);
    this.base = lineOf({ checkpoint: showHash, seq: 0 });
  }

  /** Returns once the system has the entry, so that it outlives this process. The disk has it within 100 ms. */
  append(patches: Patch[]): void {
    const line = lineOf({ seq: ++this.seq, patches });
    this.pending.push({ seq: this.seq, line });
    this.write(line);
  }

  markReached(reached: number): void {
    this.reached = lineOf({ reached });
    if (!this.behind) this.write(this.reached);
  }

  /** Call before the show file is replaced by one that holds the edits up to `seq`. */
  async announce(checkpoint: string, seq: number): Promise<void> {
    this.announced = lineOf({ checkpoint, seq });
    if (this.file) this.write(this.announced);
    if (this.file) await datasync(this.file.fd);
  }

  /** Call after it has been: forgets what the file now holds. The journal goes once that is everything. */
  compact(checkpoint: string, seq: number, recording: boolean): void {
    this.base = lineOf({ checkpoint, seq });
    this.announced = '';
    this.pending = this.pending.filter((entry) => entry.seq > seq);
    if (!recording) this.reached = '';
    if (this.pending.length === 0 && !recording) {
      this.close();
      this.behind = false;
      remove(this.beside);
      remove(this.places.spare);
    } else if (this.file?.path !== this.beside) this.rewrite();
  }

  /** Writes all that is pending to the first place that takes it. */
  rewrite(): void {
    this.close();
    this.behind = true;
    const { spare, hold, onRefused } = this.places;
    const text = this.base + this.pending.map(({ line }) => line).join('') + this.announced + this.reached;
    try {
      hold();
      try {
        this.begin(this.beside, text);
        remove(spare);
      } catch (error) {
        this.close();
        onRefused(error);
        if (!this.beginSpare(text)) return;
      }
      this.behind = false;
    } catch (error) {
      onRefused(error);
    }
  }

  close(): void {
    clearTimeout(this.syncTimer);
    this.syncTimer = undefined;
    const { file } = this;
    this.file = undefined;
    if (file) closeSync(file.fd);
  }

  private beginSpare(text: string): boolean {
    try {
      mkdirSync(dirname(this.places.spare), { recursive: true });
      this.begin(this.places.spare, text);
      return true;
    } catch {
      return false;
    }
  }

  private begin(path: string, text: string): void {
    // Only replacing a journal, after a crash or a failed write, is worth making the host wait for the disk.
    if (existsSync(this.beside) || existsSync(this.places.spare)) replace(path, text);
    else writeFileSync(path, text);
    this.file = { fd: openSync(path, 'a'), path };
    void syncFolder(dirname(path));
    this.syncSoon();
  }

  private write(line: string): void {
    try {
      if (this.file) writeFileSync(this.file.fd, line);
    } catch {
      // The file may now end in half a line.
      this.close();
    }
    if (this.file) this.syncSoon();
    else this.rewrite();
  }

  private syncSoon(): void {
    this.syncTimer ??= setTimeout(() => {
      this.syncTimer = undefined;
      if (this.file) fdatasync(this.file.fd, () => {});
    }, SYNC_DELAY_MS);
  }
}

function remove(path: string): void {
  if (existsSync(path)) rmSync(path);
}

/** The temporary file has one name, so that crashes don't leave more and more of them. */
function replace(path: string, text: string): void {
  const part = `${path}.part`;
  const fd = openSync(part, 'w');
  try {
    try {
      writeFileSync(fd, text);
      fsyncSync(fd);
    } finally {
      closeSync(fd);
    }
    renameSync(part, path);
  } finally {
    remove(part);
  }
}

function lineOf(entry: Entry): string {
  return `${JSON.stringify(entry)}\n`;
}
