import type { Id } from '../model/show';

/** What the host has made of one of the show's files. */
export interface ReadFile {
  /** Names its packed contents, if there are any. */
  version?: string;
  /** Changes when the file or a companion does, but not when its reader does. */
  source: string;
  problem?: string;
}

/** A file is here from when it has first been read. */
export type ReadFiles<File extends ReadFile = ReadFile> = Readonly<Record<Id, File>>;
