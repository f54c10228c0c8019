import { readFileSync, statSync, unlinkSync, utimes, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { Refusal } from '@sequoia/sdk';
import { errorCode } from '../file-errors';

const TOUCH_EVERY_MS = 5_000;
/** Process ids are reused, above all after a restart, so a lock also has to be fresh. */
const STALE_AFTER_MS = 30_000;

/** Where nothing can be written, no host can harm the show, and it should still play. */
const UNWRITABLE = ['EROFS', 'EACCES', 'EPERM', 'ENOSPC'];

interface Holder {
  pid: number;
  machine: string;
  show: string;
}

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // A killed process answers until its parent has collected it.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

function liveHolder(lockPath: string, showPath: string): Holder | undefined {
  try {
    const holder = JSON.parse(readFileSync(lockPath, 'utf8')) as Holder;
    if (Date.now() - statSync(lockPath).mtimeMs > STALE_AFTER_MS) return undefined;
    // A lock that names another path was copied here along with the folder.
    return holder.machine !== hostname() || (holder.show === showPath && isRunning(holder.pid))
      ? holder
      : undefined;
  } catch {
    return undefined;
  }
}

/** The process that has a show open, if any. */
export const holderOf = (showPath: string): Holder | undefined => liveHolder(`${showPath}.lock`, showPath);

export function refuseIfOpen(showPath: string): void {
  const holder = holderOf(showPath);
  if (holder)
    throw new Refusal(`it is already open in Sequoia Director (process ${holder.pid} on ${holder.machine})`);
}

function takeLock(path: string, claim: string, showPath: string): void {
  try {
    writeFileSync(path, claim, { flag: 'wx' });
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
    refuseIfOpen(showPath);
    unlinkSync(path);
    takeLock(path, claim, showPath);
  }
}

/** Claims a show for this host, taking over from a dead one. Returns the function that lets it go. */
export function lockShow(showPath: string): () => void {
  const path = `${showPath}.lock`;
  const claim = JSON.stringify({ pid: process.pid, machine: hostname(), show: showPath } satisfies Holder);
  try {
    takeLock(path, claim, showPath);
  } catch (error) {
    if (UNWRITABLE.includes(errorCode(error) ?? '')) return () => {};
    throw error;
  }
  const timer = setInterval(() => utimes(path, new Date(), new Date(), () => {}), TOUCH_EVERY_MS).unref();
  return () => {
    clearInterval(timer);
    try {
      // While this host was suspended, another may have taken over.
      if (readFileSync(path, 'utf8') === claim) unlinkSync(path);
    } catch {
      // A lock that can't be removed goes stale.
    }
  };
}
