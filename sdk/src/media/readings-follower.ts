import type { Id } from '../model/show';
import type { ReadFile, ReadFiles } from '../wire/readings';
import { unpack } from './pack';
import type { FileContents, Readings } from './readings';

/** How a window or a worker gets at what the host has read. */
export interface ReadingsSource<File> {
  load(media: Id, file: File): Promise<Uint8Array>;
  /** Runs a change to the readings, now or soon, and evaluates again. */
  apply(change: () => void): void;
}

/** Keeps the readings of a window or a worker the same as the host's. */
export class ReadingsFollower<File extends ReadFile> {
  private readonly wanted = new Map<Id, File>();

  constructor(
    private readonly readings: Readings,
    private readonly source: ReadingsSource<File>,
  ) {}

  /** Rejects if a file couldn't be had, which the next call tries again. Old contents stay until new ones are there. */
  async follow(files: ReadFiles<File>): Promise<void> {
    for (const id of this.wanted.keys()) {
      if (files[id]) continue;
      this.wanted.delete(id);
      this.source.apply(() => this.readings.set(id, undefined));
    }
    const changed = Object.entries(files).filter(([id, { version, problem }]) => {
      const before = this.wanted.get(id);
      return !before || before.version !== version || before.problem !== problem;
    });
    await Promise.all(changed.map(([id, file]) => this.take(id, file)));
  }

  private async take(id: Id, file: File): Promise<void> {
    this.wanted.set(id, file);
    try {
      const packed = file.version === undefined ? undefined : await this.source.load(id, file);
      if (this.wanted.get(id) !== file) return;
      this.source.apply(() => {
        // Only now, as unpacking a large file could hold up a cue.
        const contents = packed ? (unpack(packed) as FileContents).contents : {};
        this.readings.set(id, { contents, problem: file.problem });
      });
    } catch (error) {
      if (this.wanted.get(id) !== file) return;
      this.wanted.set(id, { ...file, version: '' });
      throw error;
    }
  }
}
