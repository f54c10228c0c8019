import type { PluginOffer } from './studio';

/** A line of the answer while a show is packed or unpacked: how far it has got, from 0 to 1, or how it ended. */
export type PackingNews<Result> = { done: number } | { result: Result } | { error: string };

export interface Packed {
  path: string;
  bytes: number;
  /** How many media files it holds. */
  media: number;
  /** Their ids. */
  plugins: string[];
  notes: string[];
}

export interface Unpacked {
  show: string;
  notes: string[];
}

/** A plugin that came with a show, and lies beside it. None of its code has run. */
export interface PackedPlugin extends PluginOffer {
  /** The older version that is installed, if any is. */
  replaces?: string;
}

/** A file that was missing. `file` is where the show looked for it. */
export interface LostFile {
  id: string;
  file: string;
  /** Where it is now. */
  found?: string;
  /** Files of its name, when nothing tells which it is. */
  candidates: string[];
}

export interface Relinking {
  files: LostFile[];
  /** The search reached its limit before it had seen the whole folder. */
  cutShort: boolean;
}
