import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { readFile, utimes } from 'node:fs/promises';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { Refusal } from '@sequoia/sdk';
import { errorCode } from '../file-errors';

const TOUCH_EVERY_MS = 5_000;
/** Process ids are reused, above all after a restart, so a lock also has to be fresh. */
const STALE_AFTER_MS = 30_000;
const TICKET = '.sequoia-locking';
const LONGEST_TURN_MS = 2_000;

/** Where nothing can be written, no host can harm the show, and it should still play. */
const UNWRITABLE = ['EROFS', 'EACCES', 'EPERM', 'ENOSPC', 'EDQUOT', 'ENOENT'];

interface Holder {
  pid: number;
  machine: string;
  show: string;
}

const lockPath = (showPath: string): string => `${showPath}.lock`;
const ageOf = (path: string): number =>
  Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // A killed process answers until its parent has collected it.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** The process that has a show open, if any. */
export function holderOf(showPath: string): Holder | undefined {
  try {
    const holder = JSON.parse(readFileSync(lockPath(showPath), 'utf8')) as Holder;
    const age = ageOf(lockPath(showPath));
    // One from the future is from before the clock was set back, unless it is from another machine's clock.
    if ((holder.machine === hostname() ? Math.abs(age) : age) > STALE_AFTER_MS) return undefined;
    // A lock that names another path was copied here along with the folder.
    return holder.machine !== hostname() || (holder.show === showPath && isRunning(holder.pid))
      ? holder
      : undefined;
  } catch {
    return undefined;
  }
}

export function refuseIfOpen(showPath: string): void {
  const holder = holderOf(showPath);
  if (holder)
    throw new Refusal(`it is already open in Sequoia Director (process ${holder.pid} on ${holder.machine})`);
}

/**
 * Runs `work` while no other host does in this folder. Each puts down a ticket and then looks for others', so of two
 * at least one sees the other, and steps back. A ticket has its owner's name, so a dead one's is safe to remove.
 */
function alone(folder: string, work: () => void): void {
  const here = `${TICKET}-${createHash('sha256').update(hostname()).digest('hex').slice(0, 8)}-`;
  const own = here + process.pid;
  const isRival = (name: string): boolean => {
    if (!name.startsWith(TICKET) || name === own) return false;
    const dead = name.startsWith(here) && !isRunning(Number(name.slice(here.length)));
    if (!dead && ageOf(join(folder, name)) < STALE_AFTER_MS) return true;
    rmSync(join(folder, name), { force: true });
    return false;
  };
  for (const began = performance.now(); performance.now() - began < LONGEST_TURN_MS; ) {
    writeFileSync(join(folder, own), '');
    try {
      if (!readdirSync(folder).some(isRival)) {
        work();
        return;
      }
    } finally {
      rmSync(join(folder, own), { force: true });
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1 + Math.random() * 10);
  }
  throw new Refusal('another Sequoia Director is opening a show in that folder');
}

/** This host's claim on a show. */
export class ShowLock {
  private readonly path: string;
  private readonly claim: string;
  private timer: NodeJS.Timeout | undefined;

  /** Takes over from a dead host, and refuses if a live one has the show. */
  constructor(private readonly showPath: string) {
    this.path = lockPath(showPath);
    this.claim = JSON.stringify({ pid: process.pid, machine: hostname(), show: showPath } satisfies Holder);
    this.hold();
    this.timer = setInterval(() => void this.renew().catch(() => {}), TOUCH_EVERY_MS).unref();
  }

  /**
   * Call before writing beside the show. Another host may have it by now: this one may have been suspended, or
   * have had no room for its lock.
   */
  hold(): void {
    try {
      if (this.isOurs()) {
        utimesSync(this.path, new Date(), new Date());
        return;
      }
      refuseIfOpen(this.showPath);
      alone(dirname(this.path), () => this.take());
    } catch (error) {
      if (!UNWRITABLE.includes(errorCode(error) ?? '')) throw error;
    }
  }

  release(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    try {
      if (this.isOurs()) rmSync(this.path);
    } catch {
      // A lock that can't be removed goes stale.
    }
  }

  private take(): void {
    refuseIfOpen(this.showPath);
    rmSync(this.path, { force: true });
    try {
      writeFileSync(this.path, this.claim);
    } catch (error) {
      // A full disk leaves an empty file.
      rmSync(this.path, { force: true });
      throw error;
    }
  }

  private isOurs(): boolean {
    try {
      return readFileSync(this.path, 'utf8') === this.claim;
    } catch {
      return false;
    }
  }

  private async renew(): Promise<void> {
    const found = await readFile(this.path, 'utf8').catch(() => undefined);
    if (found === this.claim) await utimes(this.path, new Date(), new Date());
    else if (this.timer) this.hold();
  }
}
