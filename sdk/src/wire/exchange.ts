import type { ListedCut } from '../cuts/gallery';
import type { PutQuestion } from '../exchange/questions';

/** One line of what an import would do. */
export interface ImportChange {
  /** What sort of thing it is, in English: `Takes`, `Markers`, or a track type's title. */
  kind: string;
  /** Which one, in the user's own words, or its value before and after. */
  name: string;
  added: number;
  changed: number;
  removed: number;
}

/** A section or a marker that an import would add. */
export interface ImportedCue {
  timecode: string;
  label: string;
}

export interface ImportSummary {
  /** The importer's. */
  title: string;
  changes: ImportChange[];
  notes: string[];
  questions: PutQuestion[];
  /** The first of a new camera take's. */
  cuts: ListedCut[];
  cutCount: number;
  /** The first of what an import without shots adds, such as lyrics or markers. */
  cues?: ImportedCue[];
  /** Why it can't be imported with these answers. There are then no changes. */
  obstacle?: string;
}

/** An import that has changed nothing yet. */
export interface ImportPreview extends ImportSummary {
  id: string;
}

export interface ExportResult {
  path: string;
  /** The further files of an export that was split. */
  more: string[];
  notes: string[];
}

/** The answer to an import that was previewed for a show that has changed since. */
export const STALE_IMPORT = 'The show has changed since the file was read';
