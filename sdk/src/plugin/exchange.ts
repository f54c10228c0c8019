import type { World } from '../evaluate/world';
import type { Sequence, Show } from '../model/show';

interface ImportedFile {
  /** Without its folder. */
  name: string;
  bytes: Uint8Array;
  /** Decoded from UTF-8, UTF-16, GBK or Windows-1252, with no BOM, and with `\n` for every line break. */
  text(): string;
}

export interface ImportContext {
  /** The show before the import. */
  world: World;
  /** Drafts to change in place. The user sees what would change, and it then becomes one undo step. */
  show: Show;
  song: Sequence;
  /** Tells the user of something in the file that was left out or had to be guessed. */
  note(text: string): void;
}

/** Brings a file into a song. It runs in a process of its own, under a time limit. To refuse the file, throw a `Refusal`. */
export interface Importer {
  title: string;
  /** Lower case, without the dot. */
  extensions: readonly string[];
  read(file: ImportedFile, context: ImportContext): void | Promise<void>;
}

export interface ExportContext {
  /** The song at its start. */
  world: World;
  /** Tells the user of something that the format can't hold. */
  note(text: string): void;
}

/** Writes a song as a file. It runs in a process of its own, under a time limit. Text is saved as UTF-8. */
export interface Exporter {
  title: string;
  /** Lower case, without the dot. */
  extension: string;
  write(context: ExportContext): string | Uint8Array | Promise<string | Uint8Array>;
}
