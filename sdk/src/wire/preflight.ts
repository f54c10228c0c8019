import type { Id } from '../model/show';
import type { Ticks } from '../time/ticks';

/** Something that preflight found. */
export interface Finding {
  /** English, with `{0}`, `{1}`… standing for `values`. */
  text: string;
  values: (string | number)[];
  /** Why, in a driver's or a plugin's words. */
  cause?: string;
  /** What to do about it, in English. */
  advice: string;
  /** The song's name, with a timecode unless it is about the whole song. */
  where?: string;
  song?: Id;
  at?: Ticks;
  section?: Id;
  object?: Id;
  /** The panel in which it is mended, if that is not the inspector. */
  panel?: 'plugins' | 'outputs' | 'timecode';
}

/** An error would spoil the show. A warning is worth a look. */
export interface PreflightReport {
  errors: Finding[];
  warnings: Finding[];
}
