import { createHash } from 'node:crypto';
import { closeSync, existsSync, fdatasync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import type { Patch } from 'immer';
import writeFileAtomic from 'write-file-atomic';
import { errorCode } from '../file-errors';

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
  edits: Patch[][];
  reached: number;
  /** Why some or all of the journal can't be used. */
  fault?: 'foreign' | 'damaged';
}

/** The edits that the show file with this hash lacks, or undefined if there is no journal. */
export function readJournal(showPath: string, hash: string): Replay | undefined {
  let text: string;
  try {
    text = readFileSync(journalPath(showPath), 'utf8');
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
    return { edits: [], reached: 0, fault: damaged ? 'damaged' : entries.length > 1 ? 'foreign' : undefined };
  }
  const mark = entries.findLast((entry) => 'reached' in entry);
  return {
    edits: entries.flatMap((entry) => ('patches' in entry && entry.seq > base.seq ? [entry.patches] : [])),
    reached: mark?.reached ?? 0,
    fault: damaged ? 'damaged' : undefined,
  };
}

/** The edits since the show file was last written. The journal exists only while there are some. */
export class Journal {
  /** The number of the latest edit. */
  seq = 0;
  private base: { checkpoint: string; seq: number };
  private pending: { seq: number; line: string }[] = [];
  private reached = '';
  private fd: number | undefined;
  private syncTimer: NodeJS.Timeout | undefined;
  private readonly path: string;

  constructor(showPath: string, showHash: string) {
    this.path = journalPath(showPath);
    this.base = { checkpoint: showHash, seq: 0 };
  }

  /** Returns once the system has the entry, so that it outlives this process. The disk has it within 100 ms. */
  append(patches: Patch[]): void {
    const line = lineOf({ seq: ++this.seq, patches });
    this.pending.push({ seq: this.seq, line });
    this.write(line);
  }

  markReached(reached: number): void {
    this.reached = lineOf({ reached });
    this.write(this.reached);
  }

  /** Call before the show file is replaced by one that holds the edits up to `seq`. */
  async announce(checkpoint: string, seq: number): Promise<void> {
    if (this.fd === undefined) return;
    this.write(lineOf({ checkpoint, seq }));
    await datasync(this.fd);
  }

  /** Call after it has been: forgets what the file now holds. The journal goes once that is everything. */
  compact(checkpoint: string, seq: number, recording: boolean): void {
    this.base = { checkpoint, seq };
    this.pending = this.pending.filter((entry) => entry.seq > seq);
    if (!recording) this.reached = '';
    if (this.pending.length === 0 && !recording) {
      this.close();
      rmSync(this.path, { force: true });
    } else if (this.fd === undefined) this.rewrite();
  }

  close(): void {
    clearTimeout(this.syncTimer);
    this.syncTimer = undefined;
    if (this.fd !== undefined) closeSync(this.fd);
    this.fd = undefined;
  }

  private rewrite(): void {
    const lines = [lineOf(this.base), ...this.pending.map((entry) => entry.line), this.reached];
    // Only replacing a journal, after a crash or a failed write, is worth making the host wait for the disk.
    if (existsSync(this.path)) writeFileAtomic.sync(this.path, lines.join(''));
    else writeFileSync(this.path, lines.join(''));
    this.fd = openSync(this.path, 'a');
  }

  private write(line: string): void {
    try {
      if (this.fd === undefined) this.rewrite();
      else writeFileSync(this.fd, line);
    } catch (error) {
      // The file may now end in half a line. The next entry writes it afresh, with all that is pending.
      this.close();
      throw error;
    }
    this.syncTimer ??= setTimeout(() => {
      this.syncTimer = undefined;
      if (this.fd !== undefined) fdatasync(this.fd, () => {});
    }, SYNC_DELAY_MS);
  }
}

function lineOf(entry: Entry): string {
  return `${JSON.stringify(entry)}\n`;
}
