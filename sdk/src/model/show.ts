import type { Rate } from '../time/rate';
import type { TempoChange } from '../time/tempo';
import type { Ticks, TimeRange } from '../time/ticks';

/** Letters, digits, `_` and `-`. Unique within a show. */
export type Id = string;

/** Anything whose meaning a plugin supplies. `data` is plain JSON that fits the type's model. */
export interface Item<Data = unknown> {
  id: Id;
  /** The plugin's id, a dot, and the type's name. */
  type: string;
  /** 1 plus the number of the type's migrations that `data` has been through. */
  version: number;
  data: Data;
}

export interface Show {
  name: string;
  media: Media[];
  objects: ShowObject[];
  songs: Sequence[];
  /** The names of deleted objects and songs that something still refers to. */
  deleted?: { id: Id; name: string }[];
}

/** A file the show uses. Items refer to it by id, so only this table changes when files move. */
interface Media {
  id: Id;
  /** Relative to the show file, with `/` between folders. */
  path: string;
}

/** A camera rig, a performer, a light, a device. Its `type` is a binding type. */
export interface ShowObject<Data = unknown> extends Item<Data> {
  name: string;
  /** For a device: how many milliseconds early it is sent things. */
  latency?: number;
}

/** A song. */
export interface Sequence {
  id: Id;
  name: string;
  length: Ticks;
  rate: Rate;
  dropFrame: boolean;
  startTimecode: string;
  tempo: [TempoChange, ...TempoChange[]];
  /** Stay on the last frame, cue the next song, or play on into it. */
  atEnd: 'hold' | 'cue' | 'continue';
  /** It is there to be nested or copied, and the running order passes over it. */
  spare?: boolean;
  markers: Marker[];
  groups: Group[];
  bindings: Binding[];
}

/** A named instant or, with an `end`, a named part such as a chorus. */
export interface Marker {
  id: Id;
  name: string;
  at: Ticks;
  end?: Ticks;
}

interface Switches {
  muted?: boolean;
  solo?: boolean;
}

export interface Group extends Switches {
  id: Id;
  name: string;
  /** `#rrggbb`, for its tracks that have no colour. */
  color?: string;
}

/** Brings one object, or none, into a song. Its own tracks always play; of its takes, one does. */
export interface Binding {
  id: Id;
  /** A binding type, the same as its object's. */
  type: string;
  object: Id | null;
  group?: Id;
  tracks: Track[];
  takes: Take[];
  activeTake: Id | null;
}

export interface Take<Data = unknown> extends Item<Data> {
  name: string;
  starred?: boolean;
  /** Built from ranges of other takes, so further ranges go into it and not into a copy. */
  comp?: boolean;
  tracks: Track[];
  /** Only while the take is being recorded: where the pass began, and the take it is a copy of. */
  recording?: { from: Ticks; source: Id | null };
}

export interface Track<Data = unknown> extends Item<Data>, Switches {
  name?: string;
  /** `#rrggbb`, for its heading and for its sections that have no colour. */
  color?: string;
  /** Runs on time that ignores the transport's speed. */
  unscaled?: boolean;
  /** Its sections can't be changed. */
  locked?: boolean;
  /** While its shot numbers are locked: every number that has been given out, so that none is used twice. */
  numbers?: string[];
  /** Keyed by id, so that an edit is a small patch. `sectionIndex` has them in time order. */
  sections: Record<Id, Section>;
}

export interface Section<Data = unknown> extends Item<Data>, TimeRange {
  /** How far into its content the section starts, so that a trimmed move or sound stays in place. */
  offset?: Ticks;
  easeIn?: Ticks;
  easeOut?: Ticks;
  /** Keeps the section that ends at `start` alive for this long, and fades from it. */
  dissolve?: Ticks;
  notes?: string;
  /** Its shot number, while its track's are locked. */
  number?: string;
}

const ALPHABET = '0123456789abcdefghijklmnopqrstuvwxyz';

/** Twelve random base-36 digits: 62 bits, so a million sections collide once in ten million shows. */
export function newId(): Id {
  let id = '';
  while (id.length < 12) id += ALPHABET.charAt(Math.random() * ALPHABET.length);
  return id;
}

export function activeTakeOf(binding: Binding): Take | undefined {
  return binding.takes.find((take) => take.id === binding.activeTake);
}

/** The tracks that play, in the order they are evaluated. */
export function playingTracks(binding: Binding): Track[] {
  return [...binding.tracks, ...(activeTakeOf(binding)?.tracks ?? [])];
}

/** A binding's own tracks and those of all its takes. */
export function allTracks(binding: Binding): Track[] {
  const tracks = [...binding.tracks];
  for (const take of binding.takes) tracks.push(...take.tracks);
  return tracks;
}

/** The song before or after one in the running order. */
export function songBeside({ songs }: Show, song: Sequence, direction: 1 | -1): Sequence | undefined {
  const place = songs.indexOf(song);
  const beyond = direction > 0 ? songs.slice(place + 1) : songs.slice(0, place).reverse();
  return beyond.find(({ spare }) => !spare);
}
