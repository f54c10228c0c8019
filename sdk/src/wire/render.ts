import type { Id, Show } from '../model/show';
import type { Ticks } from '../time/ticks';
import type { PluginSummary } from './plugins';
import type { ReadFiles } from './readings';

/** What a video can have written over its picture. */
export const BURN_IN_PARTS = ['shot', 'camera', 'timecode'] as const;
export type BurnInPart = (typeof BURN_IN_PARTS)[number];

export interface VideoOrder {
  task: 'video';
  /** Names the encoder. */
  extension: string;
  width: number;
  height: number;
  /** The first frame, from the song's start. */
  first: number;
  frames: number;
  burnIn: readonly BurnInPart[];
}

/** Program at some times, as JPEGs of 16:9. */
export interface StillsOrder {
  task: 'stills';
  times: readonly Ticks[];
  width: number;
}

/** What an offscreen page is opened for. */
export type PageOrder = VideoOrder | StillsOrder;

/** All that an offscreen page is told. Nothing in it changes while the page lives. */
export interface PageBrief {
  order: PageOrder;
  show: Show;
  song: Id;
  plugins: readonly PluginSummary[];
  readings: ReadFiles;
  missingMedia: Id[];
}

export type PageNews =
  /** `done` is in the task's own units. Without it, the page only shows that it is alive. */
  { type: 'progress'; done?: number } | { type: 'done'; notes: string[] } | { type: 'failed'; text: string };

export interface RenderProgress {
  path: string;
  /** Frames so far, and in all. */
  done: number;
  frames: number;
  /** Null until there is a pace to judge by. */
  secondsLeft: number | null;
}

export interface RenderResult {
  path: string;
  frames: number;
  width: number;
  height: number;
  /** As `30000/1001`. */
  rate: string;
  /** How long it took. */
  seconds: number;
  notes: string[];
}
