import type { Id } from '../model/show';
import type { Reading } from '../plugin/reading';

/** What came of reading one file. */
export interface FileContents {
  /** By the reading's id. */
  contents: Readonly<Record<string, unknown>>;
  /** Why a reader failed, if one did. */
  problem?: string;
}

/** What this process has of the contents of the show's files. Its composers all answer `world.read` from here. */
export class Readings {
  /** Counts the changes, after each of which what was worked out from a file, or from its absence, is stale. */
  revision = 0;
  private readonly files = new Map<Id, FileContents>();

  get<Contents>(media: Id, reading: Reading<Contents>): Contents | undefined {
    return this.files.get(media)?.contents[reading.id] as Contents | undefined;
  }

  problem(media: Id): string | undefined {
    return this.files.get(media)?.problem;
  }

  set(media: Id, file: FileContents | undefined): void {
    if (file === this.files.get(media)) return;
    if (file) this.files.set(media, file);
    else this.files.delete(media);
    this.revision++;
  }
}

export const unreadable = (path: string, cause: string): string => `${path} can't be read: ${cause}`;
