import type { Patch } from 'immer';
import type { LiveObjects } from '../evaluate/composer';
import type { ObjectView, World } from '../evaluate/world';
import type { KeymapState } from '../keymap/keymap';
import type { Id, Sequence, Show } from '../model/show';
import type { KeyBinding } from '../plugin/command';
import type { Choice } from '../plugin/types';
import type { Reel, RewindState } from '../rewind/reel';
import { type Ticks, type TimeRange, ticks, ZERO } from '../time/ticks';
import type { Anchor } from '../transport/anchor';
import type { ChaseState, InputReport } from './chase';
import type { DevicesState } from './devices';
import type { LtcOutputSettings } from './ltc-output';
import type { OscInputState } from './osc';
import type { PluginLogLine, PluginReport, PluginSummary } from './plugins';
import type { ReadFiles } from './readings';
import type { SharingState } from './sharing';
import type { StreamRequest } from './streams';

/** What the operator has set by hand. It is outside the show and its undo history. */
export interface LiveState {
  objects: LiveObjects;
  /** Record arming by object, where it isn't the binding type's default. */
  armed: Readonly<Record<Id, boolean>>;
  /** Bars of count-in before a pass. */
  countIn: number;
  /** Present in show mode. `pass` is the one in which it began. */
  showMode?: { pass: number };
  /** In and out, by song. */
  marks: Readonly<Record<Id, { in?: Ticks; out?: Ticks }>>;
}

/** In to out, where a missing mark is the song's own edge; undefined with neither. */
export function markedRange(live: LiveState, song: Sequence): TimeRange | undefined {
  const marks = live.marks[song.id];
  if (marks?.in === undefined && marks?.out === undefined) return undefined;
  const range = { start: marks.in ?? ZERO, end: ticks(Math.min(marks.out ?? Infinity, song.length)) };
  return range.start < range.end ? range : undefined;
}

export function isArmed(live: LiveState, object: ObjectView, world: World): boolean {
  const { armedByDefault = false } = object.bindingType;
  try {
    return (
      live.armed[object.id] ??
      (typeof armedByDefault === 'function' ? armedByDefault(object, world) : armedByDefault)
    );
  } catch {
    // It is in the plugin's log.
    return false;
  }
}

export interface OpenFailure {
  /** When it happened, which tells one attempt from the next. */
  at: number;
  path: string;
  message: string;
  /** When the latest backup that opens was written, as an ISO date. */
  backup: string | null;
}

/** `blocked`: the browser wants a click or a key before it makes sound. */
export type AudioState = 'ready' | 'blocked' | 'no-device';

export interface HostStatus {
  path: string | null;
  saving: 'saved' | 'pending' | 'failed';
  /** Where the pass being recorded began. */
  recording: Ticks | null;
  /** The speed that Play plays at. */
  speed: number;
  /** The range that the pass keeps to, if it is a punch-in or, with `repeat`, a loop. */
  punch?: TimeRange & { repeat: boolean };
  undo: string | null;
  redo: string | null;
  showMode: boolean;
  /** Outputs are armed. */
  armed: boolean;
  /** The audio device is the clock only while this is `ready`. */
  audio: AudioState | 'no-window';
  missingMedia: Id[];
  /** The names of the files that the host is reading. */
  reading: string[];
  /** Standing faults, such as missing files and plugins. */
  problems: string[];
  openFailure: OpenFailure | null;
  recent: string[];
  tracing: boolean;
  /** Only the built-in plugins were loaded. */
  safeMode: boolean;
  /** Counts the times that a window has been found frozen in a plugin. */
  freezes: number;
}

/**
 * What show mode does to a command: it is `locked` for everyone, `hidden` from windows, or `guarded`, so that a
 * window asks before it runs it.
 */
export type InShow = 'locked' | 'hidden' | 'guarded';

export interface CommandSummary {
  id: string;
  title: string;
  keys: readonly KeyBinding[];
  /** The id of the plugin that registered it, unless it is the app's. */
  plugin?: string;
  /** It has its keys only at times. */
  conditional?: boolean;
  inShow?: InShow;
  /** It may want a form filled in first: see `Form`. */
  asks?: boolean;
  /** JSON Schema. */
  args: { properties?: Record<string, unknown>; required?: string[] };
}

/** What a command wants to be asked for, by argument. A choice with a `date` is shown with it. */
export type Form = Record<string, { value?: unknown; choices?: (Choice & { date?: string })[] }>;

export interface LogLine {
  at: string;
  level: 'trace' | 'info' | 'notice' | 'error';
  text: string;
}

/** What one command changed. A replica applies all of it before it evaluates again. */
export interface Update {
  /** Another show was opened. */
  show?: Show | null;
  patches?: Patch[];
  live?: LiveState;
  anchor?: Anchor;
  status?: HostStatus;
  /** The rewind or the replay that is running. */
  reel?: Reel | null;
  rewind?: RewindState;
  log?: LogLine[];
  keymap?: KeymapState;
  /** In load order. It comes with the patches that migrate the show to these versions. */
  plugins?: PluginSummary[];
  commands?: CommandSummary[];
  pluginLog?: PluginLogLine[];
  devices?: DevicesState;
  chase?: ChaseState;
  ltcOutput?: LtcOutputSettings;
  osc?: OscInputState;
  sharing?: SharingState;
  readings?: ReadFiles;
}

export type HostMessage =
  | { type: 'hello'; canControl: boolean; update: Update }
  | { type: 'update'; update: Update }
  | { type: 'reply'; id: number; error?: string }
  | { type: 'pong'; sent: number; clock: Ticks }
  | { type: 'lend-audio'; lent: boolean };

export type WindowMessage =
  | { type: 'command'; id: number; command: string; args: unknown; at: number }
  | { type: 'ping'; sent: number }
  | StreamRequest
  | InputReport
  | { type: 'plugin-report'; report: PluginReport }
  | { type: 'audio'; state: AudioState; latency: number }
  /** How far the sound is ahead of the anchor whose clock is `anchorClock`. */
  | { type: 'lag'; anchorClock: number; lag: number };

export interface FolderListing {
  path: string;
  parent: string | null;
  entries: { name: string; path: string; folder: boolean }[];
}
