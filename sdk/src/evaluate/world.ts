import type { Gallery } from '../cuts/gallery';
import type { OnAir } from '../cuts/switcher';
import type { SectionIndex } from '../model/section-index';
import type { Binding, Id, Sequence, Show, Take } from '../model/show';
import type { Query } from '../plugin/query';
import type { Reading } from '../plugin/reading';
import type { BindingType, InputType, TrackType } from '../plugin/types';
import type { Stream } from '../record/stream';
import type { Ticks } from '../time/ticks';

/** One of the show's objects, as of the last step. A binding that refers to none stands in for one. */
export interface ObjectView<Data = unknown, State extends object = object, Live = unknown> {
  readonly id: Id;
  readonly type: string;
  /** The handle of its type, which has its `model`, `stateModel` and `restState`. */
  readonly bindingType: BindingType;
  readonly name: string;
  readonly data: Data;
  readonly live: Live;
  readonly state: State;
  /** Undefined if the current song doesn't use the object. */
  readonly binding: Binding | undefined;
  /** The binding's active take. */
  readonly take: Take | undefined;
  /** What the tracks alone give at any time, without `resolve`; before the song, at its start. Valid until the next call. */
  stateAt(time: Ticks): Readonly<State>;
  /**
   * The sections of the last playing track of a type; none if there isn't one, or it is silenced.
   * The gaps of a `gapless` track have the sections of nested songs.
   */
  sections<SectionData>(track: TrackType<SectionData>): SectionIndex<SectionData>;
  /** The same for every playing track of a type. */
  allSections<SectionData>(track: TrackType<SectionData>): SectionIndex<SectionData>[];
  /** This object, typed, if it is of the given type. */
  as<D, S extends object, L>(type: BindingType<D, S, L>): ObjectView<D, S, L> | undefined;
}

/** The show at one instant, read-only. */
export interface World {
  readonly show: Show;
  readonly song: Sequence;
  /** The time in the song. */
  readonly time: Ticks;
  /** A steady clock, which also runs while the transport is stopped. A rewind takes it back, and fixed steps step it. */
  readonly clock: Ticks;
  /** Changes with each seek, scrub, reversal and loop wrap. A rewind returns to the pass of that time. */
  readonly pass: number;
  object(id: Id): ObjectView | undefined;
  objects<Data, State extends object, Live>(
    type: BindingType<Data, State, Live>,
  ): ObjectView<Data, State, Live>[];
  /** Undefined if there is no such object, or its type doesn't answer the query, or fails to. */
  ask<Args extends unknown[], Answer>(
    object: Id,
    query: Query<Args, Answer>,
    ...args: Args
  ): Answer | undefined;
  /** What a file of the show holds. Undefined while it is read, or if it can't be; the show is evaluated again once it has been. */
  read<Contents>(media: Id, reading: Reading<Contents>): Contents | undefined;
  /**
   * What is on program, now or at another time, with overrides. Undefined if there is no camera. Cameras follow
   * queries and states, so ask from a presenter or a `resolve` after the `camera` phase, never from those.
   */
  program(time?: Ticks): OnAir | undefined;
  /** The cameras, the cuts, and who is on program and preview. Undefined without a camera rig. Ask as for `program`. */
  gallery(): Gallery | undefined;
  /** The samples that `take.stream` recorded into a file. Undefined while they load, so ask ahead of time. */
  stream(media: Id): Stream | undefined;
  /** What a dense input has lately sent to an object, if anything, at the times of `clock`. It may run ahead of that. */
  liveStream(object: Id, input: Pick<InputType, 'id'>): Stream | undefined;
  /** Writes a line to the log while the user has tracing on. */
  trace(message: string): void;
  /**
   * For a plugin's own words in a section's label, its choices or a caption, which are shown as they are given.
   * A window gives the user's language and the host gives English, so never store or compare the result.
   */
  t(text: string, ...values: (string | number)[]): string;
}
