import type { Id, Marker, Section, TimeRange, Track } from '@sequoia/sdk';
import type { BadFiles, Composer } from '@sequoia/sdk/internal';
import type { MediaAccess, Painter } from '@sequoia/sdk/view';
import type { Viewport } from '../viewport';

/** Where a drag would put the section at position `i` of a track's index. */
export interface Placement {
  i: number;
  start: number;
  end: number;
  /** How much further into its content it would start. */
  slipped?: number;
  eases?: Pick<Section, 'easeIn' | 'easeOut'>;
}

/** What a drag would do, as it is drawn. */
export interface Preview {
  /**
   * By track id, each with the track as it was when the drag began, so that the picture is the same before
   * and after the host's patches arrive. Placements are in time order.
   */
  tracks?: ReadonlyMap<Id, { track: Track; placements: readonly Placement[] }>;
  markers?: readonly Marker[];
  marked?: TimeRange;
  /** A selection box, or a range on a take's lane. `top` and `bottom` count from the first row. */
  box?: { start: number; end: number; top: number; bottom: number };
  /** The time that it has snapped to. */
  guide?: number;
  readout?: string;
}

/** All that the timeline's canvases are drawn from. */
export interface Scene {
  world: Composer;
  view: Viewport;
  painters: ReadonlyMap<string, Painter>;
  media: MediaAccess;
  files: BadFiles;
  selection: ReadonlySet<Id>;
  /** The section under the pointer. */
  hovered?: Id;
  /** The playhead. A take that is being recorded is drawn up to here. */
  position: number;
  marked?: TimeRange;
  loop?: TimeRange;
  /** The range that is being punched in or loop-recorded. */
  punch?: TimeRange;
  preview: Preview;
}
