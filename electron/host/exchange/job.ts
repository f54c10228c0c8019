import type { Id, Show } from '@sequoia/sdk';
import type { Answers, ImportSummary, PluginReport, ReadFiles, StillsOrder } from '@sequoia/sdk/internal';
import type { RunningPlugin } from '../plugins/build';
import type { KeptFile, ReadJob, ReadResult } from '../readings/read-job';

export const LIMITS = {
  seconds: 20,
  memoryMb: 512,
  fileBytes: 50e6,
  /** Of an import's changes, as JSON. The host has to apply, journal and send them. */
  changeBytes: 20e6,
  notes: 200,
  previewedCuts: 300,
} as const;

/** A file on the host's machine, or one that a browser has handed over. */
export type Source = { path: string } | { name: string; bytes: Uint8Array };

/** Whose importer or exporter is to run. */
export interface ChosenFormat {
  extension: string;
  plugin: string;
}

interface OnSong extends ChosenFormat {
  show: Show;
  song: Id;
  readings?: ReadFiles<KeptFile>;
  /** Where the show's recorded samples are found from. */
  showPath?: string;
}

export interface ImportJob extends OnSong {
  kind: 'import';
  source: Source;
  answers?: Answers;
  /** The show was made for this file. */
  newShow?: boolean;
}

export interface ExportJob extends OnSong {
  kind: 'export';
  /** The camera take; by default the active one. */
  take?: string | number;
  language: string;
  /** A scratch folder, for files named 1, 2 and so on. The host gives them their names once all are whole. */
  into: string;
}

/** For `sequoia inspect`, of a file that an importer reads. */
export interface DescribeJob extends ChosenFormat {
  kind: 'describe';
  source: Source;
}

export interface JobResults {
  /** `patches` is JSON. */
  import: ImportSummary & { patches: string };
  export: { notes: string[]; files: number };
  describe: { description: Record<string, unknown>; notes: string[] };
  read: ReadResult;
}

export type Job = ImportJob | ExportJob | DescribeJob | ReadJob;

export interface JobOrder {
  job: Job;
  /** Who is to blame if it fails. */
  plugin: string | undefined;
  running: readonly RunningPlugin[];
  seconds: number;
  memoryMb: number;
}

/** The host's answer to a job that has asked for stills. */
export interface DrawnStills {
  /** From the first time on. If there are too few, a note says why. */
  stills: Uint8Array[];
  notes: string[];
}

export type JobNews =
  | { type: 'began' }
  /** An export has done another tenth of its work. */
  | { type: 'advanced' }
  | { type: 'stills'; order: StillsOrder }
  | { type: 'report'; report: PluginReport }
  | { type: 'done'; result: JobResults[keyof JobResults] }
  /** `refused`: the fault is the file's or the request's, and not the plugin's. */
  | { type: 'failed'; text: string; refused: boolean };
