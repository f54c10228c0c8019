import type { z } from 'zod';
import type { EvalTemplate } from '../evaluate/eval-template';
import type { ObjectView, World } from '../evaluate/world';
import type { Id, Section, Sequence, Show } from '../model/show';
import type { RecorderContext } from '../record/recorder-context';
import type { PackedSample } from '../record/stream';
import type { Ticks } from '../time/ticks';

/** Turns the data of one version into that of the next. */
type Migration = (data: Record<string, unknown>) => Record<string, unknown>;

export interface ModelOptions<Data> {
  /** For menus and headings. Defaults to the type's name. */
  title?: string;
  /** Gives the data its TypeScript type, its defaults, its validation and its inspector form. */
  model?: z.ZodType<Data>;
  /** Append only: the first turns version 1 into version 2. */
  migrations?: readonly Migration[];
}

/** What every handle has. */
export interface ItemType<Data = unknown> extends Required<ModelOptions<Data>> {
  /** The plugin's id, a dot, and the type's name. */
  readonly id: string;
  readonly version: number;
}

/** A function that is compared as methods are, so that any binding type is a plain `BindingType`. */
type Bivariant<Args extends unknown[], Result> = { call(...args: Args): Result }['call'];

/** When a binding's `resolve` runs, so that it can read what the earlier phases settled. */
export const PHASES = ['pose', 'camera', 'lookAt', 'springs'] as const;

interface BindingBehaviour<Data, State extends object, Live> {
  /** The state with no track playing. Tracks may change these keys and add none. */
  restState(data: Data): State;
  /**
   * Titles, units and bounds for values of the state that the model doesn't have under the same names. It only
   * describes them, for keyframes and the like; nothing is parsed with it.
   */
  stateModel?: z.ZodType;
  /** State the operator changes by hand, outside the show and its undo history. Give each key a default. */
  live?: z.ZodType<Live>;
  /**
   * The live state between two samples of a `continuous` input, for rewinds and replays; `amount` is from 0 to 1.
   * By default numbers, vectors and quaternions blend, and the rest waits. What other inputs change never blends.
   */
  interpolateLive?(earlier: NoInfer<Live>, later: NoInfer<Live>, amount: number): NoInfer<Live>;
  /** The live state to carry on with after a rewind, if not that of the time: `object.live`. `left` is the latest. */
  liveAfterRewind?(object: ObjectView<Data, State, Live>, left: NoInfer<Live>, world: World): NoInfer<Live>;
  /** Runs after every track of the song, to fold in live state and whatever other objects decide. */
  resolve?(object: ObjectView<Data, State, Live>, world: World): void;
  phase?: (typeof PHASES)[number];
  /**
   * Why an object can't be what it should, if it can't. It is shown on its row, in the inspector and by
   * `sequoia check`. A field that names a deleted object or a bad file is reported without this.
   */
  problem?(object: ObjectView<Data, State, Live>, world: World): string | undefined;
  /**
   * What an object's device signs in to, such as its address. The user can then give it a password, which is kept in
   * their home folder under this name, and handed only to a driver of this plugin whose object has the same one.
   */
  account?(data: Data): string;
  /** Whether R records this binding until the user says otherwise. A function is asked again when a signal comes or goes. */
  armedByDefault?: boolean | Bivariant<[object: ObjectView<Data, State, Live>, world: World], boolean>;
  /** What the inspector offers for a field that refers to something by id, or for each entry of a list. */
  choices?(field: string, object: ObjectView<Data, State, Live>, world: World): Choice[] | undefined;
}

export interface BindingOptions<Data, State extends object, Live>
  extends ModelOptions<Data>,
    BindingBehaviour<Data, State, Live> {}

export interface BindingType<Data = unknown, State extends object = object, Live = unknown>
  extends ItemType<Data>,
    BindingBehaviour<Data, State, Live> {
  readonly kind: 'binding';
  /** It stands in for a track type that is bound to nothing, and no object is ever of this type. */
  readonly objectless?: boolean;
}

export interface Choice {
  value: string | null;
  label: string;
  /** The label is a name that the user gave, and so is never translated. */
  named?: boolean;
  /** Shown beside the label, more faintly. It is translated, so put no name in it. */
  detail?: string;
}

/** Another song, played within a section. The section's offset is in the time of the song that it is in. */
export interface Nesting {
  song: Id;
  /** Negative plays it backwards from its end. */
  speed: number;
  loop: boolean;
  /** Who stands in for its objects, by their ids, or a binding's if it has no object. Null leaves one out. */
  cast: Readonly<Record<Id, Id | null>>;
}

interface Recasting {
  show: Show;
  /** Who plays an object's part, which may be the object itself. */
  standIn(object: Id): Id;
  /** The data of the track's own object and of its stand-in. Undefined for a track that is bound to nothing. */
  from: unknown;
  to: unknown;
}

interface SectionBehaviour<Data> {
  /** How long a new section eases in and out unless it is told otherwise, up to half its length. */
  ease?: Ticks;
  /** Has the section play another song's tracks beneath those of its own `song`. */
  nests?(section: Section<Data>, song: Sequence, show: Show): Nesting | undefined;
  /**
   * A section's data once some objects stand in for others; the same data if that changes nothing. Fields of the
   * format `object` are rebound without this.
   */
  recast?(data: Data, recasting: Recasting): Data;
  /** How the timeline shows a section. `object` is the one its track is bound to. */
  appearance?(section: Section<Data>, object: ObjectView, world: World): { label: string; color?: string };
  /**
   * Why a section can't do what it says, if it can't. It is shown on the section and by `sequoia check`. A field
   * that names a deleted object or a bad file is reported without this.
   */
  problem?(section: Section<Data>, object: ObjectView, world: World): string | undefined;
  /** What the inspector offers for a field that refers to something by id. There is no `section` before it is made. */
  choices?(field: string, object: ObjectView, world: World, section?: Section<Data>): Choice[] | undefined;
}

export interface SectionOptions<Data> extends ModelOptions<Data>, SectionBehaviour<Data> {}

export interface SectionType<Data = unknown> extends ItemType<Data>, SectionBehaviour<Data> {
  readonly kind: 'section';
}

interface TrackBehaviour<SectionData, State extends object> {
  section: SectionType<SectionData>;
  color?: string;
  /** How many overlapping sections are evaluated at once. Defaults to `MAX_EVAL_COUNT`. */
  maxEvalCount?: number;
  /** Its sections are cuts: edits keep them on frames, and leave neither gaps nor overlaps between them. */
  gapless?: boolean;
  /** Each section's start is an event that fires once a pass. */
  oneShot?: boolean;
  /**
   * Whether one section, by its weight, takes the place of all that another sets. By default it does; sounds, which
   * add up, never do. Crossfades of nested songs need to know.
   */
  covers?(over: NoInfer<SectionData>, under: NoInfer<SectionData>): boolean;
  createTemplate?(): EvalTemplate<NoInfer<SectionData>, NoInfer<State>>;
}

export interface TrackOptions<SectionData, State extends object>
  extends ModelOptions<unknown>,
    TrackBehaviour<SectionData, State> {
  /** The only binding type that this track may be put on. Without one it is bound to nothing, and just runs. */
  binding?: BindingType<unknown, State>;
}

export interface SharedTrackOptions<SectionData, State extends object>
  extends ModelOptions<unknown>,
    TrackBehaviour<SectionData, State> {
  /**
   * Whether the track may be put on an object with this state. Look at its shape, and not at its values. Write it
   * as `(state: object): state is { level: number } => …`, and the template's state has that type.
   */
  fits(state: object): state is State;
}

export interface TrackType<SectionData = unknown, State extends object = object>
  extends ItemType,
    TrackBehaviour<SectionData, State> {
  readonly kind: 'track';
  /** A shared track type has none, and has `fits` instead. */
  readonly binding?: BindingType<unknown, State>;
  fits?(state: object): boolean;
}

interface TakeBehaviour<Data, State extends object, Live> {
  binding: BindingType<Data, State, Live>;
  tracks: readonly TrackType[];
  /** Called as a pass begins: write what the take opens with, and listen to inputs. */
  createRecorder?(context: RecorderContext<Data, State, Live>): void;
  /** The live state that the pass goes on with, once the recorder has seen what it was. */
  liveForPass?(live: Live): NoInfer<Live>;
}

export interface TakeOptions<Data, State extends object, Live>
  extends ModelOptions<unknown>,
    TakeBehaviour<Data, State, Live> {}

export interface TakeType extends ItemType, TakeBehaviour<unknown, object, unknown> {
  readonly kind: 'take';
}

export interface InputOptions<Value, Data, State extends object, Live> {
  /** For its control in the inspector. Defaults to the input's name. */
  title?: string;
  binding: BindingType<Data, State, Live>;
  /**
   * A number, boolean, enum, string or null gets a live control in the inspector, unless its `.meta()` says
   * `hidden`. An object gets one only if the input has a `title`.
   */
  value: z.ZodType<Value>;
  /** It is sent many times a second, and only `amend`s what is being recorded. Undo in a pass skips it, and rewind samples it. */
  continuous?: boolean;
  /**
   * Makes the input dense, as motion capture is. Its values then go to no `apply` and no `on`: they are samples of
   * `world.liveStream`, which `take.stream` records. `dropout` holds the last one, and `release` ends the signal.
   */
  pack?(value: Value): PackedSample | 'dropout' | 'release';
  /** The object's live state after this input. Runs whether or not the object is being recorded. */
  apply?(value: Value, object: ObjectView<Data, State, Live>, world: World): NoInfer<Live>;
}

/** Something an operator does to an object. It feeds the live state and any recorder that listens. */
export interface InputType<Value = unknown> extends InputOptions<Value, unknown, object, unknown> {
  readonly kind: 'input';
  readonly id: string;
}
