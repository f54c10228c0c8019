import type { Id, Sequence } from '../model/show';
import type { Ticks } from '../time/ticks';
import type { StreamSample } from './stream';

/** A file of samples that is being recorded. */
export interface StreamFile {
  readonly media: Id;
  append(sample: StreamSample): void;
  /** Whether much more would make it too large to be read. */
  isFull?(): boolean;
  close(): void;
}

/** What recording a stream needs of whoever holds the show. Neither is called for an ordinary sample. */
export interface StreamDesk {
  /** Also adds it to the show's media. */
  createFile(name: string): StreamFile;
  change(write: (song: Sequence) => void): void;
}

interface Sections {
  begin(song: Sequence, file: Id, at: Ticks): void;
  end(song: Sequence, at: Ticks): void;
}

/** Records one dense input into a file, with a section for each stretch until its source lets go. */
export class StreamRecorder {
  private file: StreamFile | undefined;
  private open = false;
  private reached = -Infinity as Ticks;
  /** While the song stands still only the latest sample counts, and it is written once the song moves. */
  private waiting: StreamSample | undefined;

  constructor(
    private readonly name: string,
    private readonly sections: Sections,
  ) {}

  /** `at` is the time in the song. Samples of the count-in are kept too, for a section that is trimmed outwards. */
  add(sample: StreamSample, at: Ticks, desk: StreamDesk): void {
    const released = sample.signal === 'release';
    if (!released && this.file?.isFull?.()) {
      this.close();
      this.file = undefined;
      this.open = false;
    }
    if (!released) this.file ??= desk.createFile(this.name);
    const { file } = this;
    if (at > this.reached) {
      this.flush();
      file?.append({ ...sample, time: at });
      this.reached = at;
    } else this.waiting = { ...sample, time: this.reached };
    // After a rewind the take may have a section open that this recorder didn't begin.
    if (released) desk.change((song) => this.sections.end(song, at));
    else if (file && !this.open) desk.change((song) => this.sections.begin(song, file.media, at));
    this.open = !released;
  }

  close(): void {
    this.flush();
    this.file?.close();
  }

  private flush(): void {
    if (this.waiting) this.file?.append(this.waiting);
    this.waiting = undefined;
  }
}
