import type { ObjectView } from '../evaluate/world';
import type { Id, Section } from '../model/show';
import type { CutDetails, Feed, GalleryCamera } from './switcher';

export interface GalleryCut extends CutDetails {
  /** What the crew calls it. */
  number: string;
  section: Section;
}

/** A line of a shot list. `in`, `out` and `transition` are frames, counted from the song's start; `out` is exclusive. */
export interface ListedCut extends Omit<CutDetails, 'standsInFor'> {
  /** Its section's. */
  id: Id;
  number: string;
  notes: string;
  in: number;
  out: number;
  /** Of `in`. */
  timecode: string;
  /** The length of the dissolve that begins at `in`; 0 for a cut. */
  transition: number;
}

/** A song's cameras and cuts, whichever plugin supplies them. */
export interface Gallery {
  /** The camera rig. */
  readonly object: ObjectView;
  cameras(): GalleryCamera[];
  /** With overrides. */
  program(): Feed;
  preview(): Feed;
  /** What will play, in time order. A nested song's cuts are numbered after the shot before them: 12.1, 12.2. */
  cuts(): GalleryCut[];
}
