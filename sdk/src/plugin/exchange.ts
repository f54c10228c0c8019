import type { ListedCut } from '../cuts/gallery';
import type { World } from '../evaluate/world';
import type { ImportedTake } from '../exchange/imported-take';
import type { Question, RateQuestion } from '../exchange/questions';
import type { Sequence, Show } from '../model/show';
import type { Ticks } from '../time/ticks';
import type { Timebase } from '../time/timecode';

export interface ImportedFile {
  /** Without its folder. */
  name: string;
  bytes: Uint8Array;
  /** Decoded from UTF-8, UTF-16, GBK or Windows-1252, with no BOM, and with `\n` for every line break. */
  text(): string;
  /** A file that this one names, by its path from this one's folder. It refuses the import if there is none. */
  companion(path: string): Uint8Array;
}

export interface ImportContext {
  /** The show before the import. */
  world: World;
  /** Drafts to change in place. The user sees what would change, and it then becomes one undo step. */
  show: Show;
  song: Sequence;
  /** The song has no sections and no markers, so its rate, start and length are still free to change. */
  emptySong: boolean;
  /** Tells the user of something in the file that was left out or had to be guessed. */
  note(text: string): void;
  /**
   * For what a file leaves open. It returns the value of the user's choice. If there is none yet and nothing is
   * `assumed`, it throws; let that pass, and `read` is called again once the user has answered.
   */
  ask(question: Question): string;
  /** The same, for a file that counts frames and doesn't say at what rate. */
  askRate(question: RateQuestion): Timebase;
  /** Adds a camera take and makes it the active one, with any cameras that the rig lacks. */
  addTake(take: ImportedTake): void;
}

/** Brings a file into a song. It runs in a process of its own, under a time limit. To refuse the file, throw a `Refusal`. */
export interface Importer {
  title: string;
  /** Lower case, without the dot. */
  extensions: readonly string[];
  /**
   * A dropped file of a kind that is also media is added as media, unless this finds something to import in its first
   * 4 MB. The user may then do either. It runs in the window, so it only glances.
   */
  recognises?(start: Uint8Array): boolean;
  read(file: ImportedFile, context: ImportContext): void | Promise<void>;
  /** What `sequoia inspect` reports of a file, as JSON. */
  describe?(
    file: ImportedFile,
    context: { note(text: string): void },
  ): Record<string, unknown> | Promise<Record<string, unknown>>;
}

export interface ExportContext {
  /** The song at its start. */
  world: World;
  /** The camera take as it would play, in time order. It refuses the export if there are no cuts. */
  cuts(): ListedCut[];
  /**
   * Program at each of some times, as a JPEG of 16:9 that is 16 to 960 pixels wide. Ask for all at once: each call
   * loads the stage. Drawing doesn't count against the time limit. A still is undefined, and the user is told why, if
   * it couldn't be drawn or is past an export's 2,000th. A `Rehearsal` draws none.
   */
  stills(times: readonly Ticks[], options: { width: number }): Promise<(Uint8Array | undefined)[]>;
  /** For long work: await it with the share that is done, from 0 to 1. Each tenth then has the time limit to itself. */
  progress(done: number): Promise<void>;
  /** The user's, as a tag such as `en` or `zh-CN`, for a file that people read. Notes stay in English. */
  language: string;
  /** Tells the user of something that the format can't hold. */
  note(text: string): void;
}

/** Text is saved as UTF-8. A list is saved as NAME.ext, NAME-2.ext and so on. */
type Exported = string | Uint8Array | readonly (string | Uint8Array)[];

/** Writes a song as a file. It runs in a process of its own, under a time limit. */
export interface Exporter {
  title: string;
  /** Lower case, without the dot. */
  extension: string;
  write(context: ExportContext): Exported | Promise<Exported>;
}
