import type { FileContents, ReadFile } from '@sequoia/sdk/internal';

export const READ_LIMITS = { seconds: 60, memoryMb: 1536, fileBytes: 500e6 } as const;

export interface ReadJob {
  kind: 'read';
  file: string;
  /** Where to write the packed `Stored`. Without it the file is described instead. */
  into?: string;
}

export interface ReadResult {
  description?: Record<string, unknown>;
}

/** The fingerprint of a file and of each companion that was asked for, by its path from the file's folder. */
export type Sources = Readonly<Record<string, string>>;

/** What a worker needs to get a file's contents for itself. */
export interface KeptFile extends ReadFile {
  /** In the cache. */
  path?: string;
}

export interface Stored extends FileContents {
  sources: Sources;
}
