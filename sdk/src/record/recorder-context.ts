import type { ObjectView, World } from '../evaluate/world';
import type { Given, Placement } from '../model/create';
import type { Id, Section } from '../model/show';
import type { InputType, TrackType } from '../plugin/types';
import type { Ticks } from '../time/ticks';

/** Writes to the take being recorded. Times land on the nearest frame, and never before `start`. */
export interface TakeWriter {
  /** Where the pass began. */
  readonly start: Ticks;
  /**
   * Opens a section, which closes the one that was open on the track. One that began on the same frame
   * is replaced. An opening section whose `offset` carries on the section before it is joined to that.
   */
  begin<Data>(
    track: TrackType<Data>,
    data: Given<NoInfer<Data>>,
    at: Ticks,
    placement?: Omit<Placement, 'start' | 'end'>,
  ): void;
  /** Lets `change` alter the open section's data in place, if there is one. Only what changes is journalled. */
  amend<Data>(track: TrackType<Data>, at: Ticks, change: (section: Readonly<Section<Data>>) => void): void;
  /** Closes the open section, which keeps at least one frame. */
  end(track: TrackType, at: Ticks): void;
  /**
   * Records a dense input, which is one with `pack`, into a file beside the show. Each stretch until its source lets
   * go is a section of `track`: `world.stream(data.file)` has the samples, and the section's `elapsed` is their time.
   */
  stream(input: InputType, track: TrackType<{ file: Id | null }>): void;
}

export interface RecorderContext<Data = unknown, State extends object = object, Live = unknown> {
  take: TakeWriter;
  /** While the recorder is created, these show the instant the pass begins, as it was before the pass. */
  object: ObjectView<Data, State, Live>;
  world: World;
  on<Value>(input: InputType<Value>, record: (value: Value, at: Ticks) => void): void;
}
