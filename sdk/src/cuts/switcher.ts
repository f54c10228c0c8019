import type { ObjectView, World } from '../evaluate/world';
import type { TakeOrder } from '../exchange/imported-take';
import type { Id, Section, Take } from '../model/show';
import type { BindingType, InputType, TrackType } from '../plugin/types';
import type { Ticks } from '../time/ticks';
import type { Picture, PictureSource } from './picture';

export interface OnAir {
  picture: Picture;
  /** How long ago it was cut to. None if it came by a dissolve, or has been on from the start. */
  age?: Ticks;
}

/** What a monitor shows. It holds until the next step. */
export interface Feed extends OnAir {
  /** 1 to 10 within the camera's bank, or null if there is no camera. */
  slot: number | null;
  /** The id of the `GalleryCamera` that is on, or that is being dissolved to. Undefined for one that is in no bank. */
  cameraId?: Id;
  /** How much of a dissolve to it is still to run. */
  dissolve?: Ticks;
  /** The id of the `GalleryCamera` that is being dissolved from, and so is still on air. */
  fromCameraId?: Id;
  caption: string;
  /** The take's section that is on, if the take is in charge. */
  cut?: Section;
  /** Why the take is not in charge, such as "Override". */
  notice?: string;
  /** When the next cut is due. */
  until?: Ticks;
}

/** What a digit cuts to. `bank` and `slot` count from 1. */
export interface GalleryCamera {
  /** It stays the same when the camera is renamed or moved. */
  id: Id;
  name: string;
  color: string;
  bank: number;
  slot: number;
  /** While it is out: the camera that is shown in its place. */
  standIn?: Id;
}

/** What a cut list says of a section. */
export interface CutDetails {
  camera: string;
  /** Null for a camera that is in no bank. */
  cameraId: Id | null;
  bank: number | null;
  slot: number | null;
  /** Who is followed as the shot begins; null for the whole group. */
  target: string | null;
  /** Present, and true, only if the section's camera no longer exists. */
  missing?: boolean;
  /** The section's own camera, while that is out. The rest is then said of its stand-in. */
  standsInFor?: Pick<CutDetails, 'camera' | 'cameraId' | 'bank' | 'slot'>;
}

/** What one of a take's tracks would have to hold to show what is on now. */
export interface AsRunSection {
  track: TrackType;
  data: unknown;
  /** How long its content has been running. If that starts again, so does the section. */
  elapsed?: Ticks;
}

/** The monitors, the shot list, the command line and exporters know cameras only through this. */
export interface Switcher<Data = unknown, State extends object = object, Live = unknown, CutData = unknown> {
  binding: BindingType<Data, State, Live>;
  /** The track whose sections are the cuts. */
  track: TrackType<CutData>;
  /** The input that puts a camera on program. It takes program back from a replay, and ends a rewind. */
  cutInput?: InputType;
  /** The field of a cut's data that chooses the camera. The section type's `choices` has its values. */
  cameraField?: string;
  /** An edit that takes `sections` and `target`, and whose `ask` offers the targets. */
  targetCommand?: string;
  cameras(object: ObjectView<Data, State, Live>, world: World): GalleryCamera[];
  /** The real pictures that may be cut to. Windows keep them open and in step, so that a cut shows at once. */
  sources?(object: ObjectView<Data, State, Live>, world: World): PictureSource[];
  describe(
    cut: Section<CutData>,
    take: Take | undefined,
    object: ObjectView<Data, State, Live>,
    world: World,
  ): CutDetails;
  program(object: ObjectView<Data, State, Live>, world: World): Feed;
  /**
   * For `world.program` at another time, `resolve` and `program` are given a world of that time, but today's live
   * state. This gives what was on at that world's `clock` instead, if the operator has since cut from it by hand.
   */
  replaced?(object: ObjectView<Data, State, Live>, world: World): OnAir | undefined;
  preview(object: ObjectView<Data, State, Live>, world: World): Feed;
  /**
   * What show mode keeps as the as-run take, with the dissolve that `program` gives. It is asked after each input,
   * at each edge of these tracks' sections, and a few times a second.
   */
  asRun?(object: ObjectView<Data, State, Live>, world: World): AsRunSection[];
  /** Makes a take of the cuts that an importer has read. New cameras go into `data`, a draft of the object's. */
  importTake?(order: TakeOrder, data: Data, context: { world: World; note(text: string): void }): Take;
}
