import type { Stats } from 'node:fs';
import { Refusal } from '@sequoia/sdk';
import { messageOf } from '@sequoia/sdk/internal';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is not a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EBUSY: 'another program is using it',
  ENAMETOOLONG: 'the name is too long',
};

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | null)?.code;
}

/** A file system error in the user's words. */
export function causeOf(error: unknown): string {
  return CAUSES[errorCode(error) ?? ''] ?? messageOf(error);
}

/** Runs work on a file, and has any failure name the file. */
export function withFile<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new Refusal(`${path}: ${causeOf(error)}`, { cause: error });
  }
}

/** The same for work that takes time. */
export async function withFileAsync<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw new Refusal(`${path}: ${causeOf(error)}`, { cause: error });
  }
}

/** Reading a pipe or a device may never end. */
export function refuseUnlessFile(found: Stats): void {
  if (!found.isFile()) throw new Refusal(found.isDirectory() ? 'it is a folder' : 'it is not a file');
}
