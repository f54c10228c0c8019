import { statfs } from 'node:fs/promises';
import { Refusal } from '@sequoia/sdk';

export const ZIP_LIMITS = {
  entries: 50_000,
  /** Unpacked. */
  bytes: 1e12,
  /** How many times its own size a zip may unpack to, once that is more than `smallBytes`. */
  ratio: 200,
  smallBytes: 100e6,
  depth: 40,
  pathBytes: 1024,
} as const;

/** The journal of the open show may be on the same disk. */
const SPARE_BYTES = 100e6;

export interface Watch {
  signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?(done: number): void;
}

export const sizeInWords = (bytes: number): string =>
  bytes < 1e9 ? `${Math.ceil(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;

export function refuseTooMuch(entries: number, bytes: number): void {
  if (entries > ZIP_LIMITS.entries) throw new Refusal(`it has more than ${ZIP_LIMITS.entries} files`);
  if (bytes > ZIP_LIMITS.bytes) throw new Refusal(`it holds more than ${ZIP_LIMITS.bytes / 1e9} GB`);
}

/** A disk that doesn't tell its size, as some network drives don't, is tried. */
export async function refuseWithoutRoom(folder: string, bytes: number): Promise<void> {
  const disk = await statfs(folder).catch(() => undefined);
  if (!disk?.blocks) return;
  const [needed, free] = [bytes + SPARE_BYTES, disk.bavail * disk.bsize];
  if (needed > free)
    throw new Refusal(`it needs ${sizeInWords(needed)} of disk space, and ${sizeInWords(free)} is free`);
}

/** Returns the function to call with each further count of bytes. */
export function progressOver(total: number, { onProgress }: Watch): (bytes: number) => void {
  let done = 0;
  return (bytes) => {
    done += bytes;
    onProgress?.(total === 0 ? 1 : Math.min(1, done / total));
  };
}
