/** What plugins may use. Each name here is kept working in every later release, so add sparingly. */
export { z } from 'zod';
export type { Gallery, GalleryCut, ListedCut } from './cuts/gallery';
export type { CameraPose, CaptureDevice, Picture, PictureSource } from './cuts/picture';
export type { AsRunSection, CutDetails, Feed, GalleryCamera, OnAir, Switcher } from './cuts/switcher';
export {
  type ActiveSection,
  EvalMode,
  type EvalTemplate,
  EvalType,
  MAX_EVAL_COUNT,
  type TemplateContext,
  template,
} from './evaluate/eval-template';
export { mixer } from './evaluate/mixer';
export { weightsAt } from './evaluate/weights';
export type { ObjectView, World } from './evaluate/world';
export type { ImportedCamera, ImportedCut, ImportedTake, TakeOrder } from './exchange/imported-take';
export { companionPath, fbxCompanions, gltfCompanions } from './media/companions';
export { mediaName } from './media/media-name';
export {
  createBinding,
  createObject,
  createSection,
  createSong,
  createTake,
  createTrack,
  type Placement,
} from './model/create';
export { type Place, placeFields, placePoint, type Rotation, restPlace } from './model/place';
export { clearRange } from './model/section-edits';
export { type SectionIndex, sectionIndex } from './model/section-index';
export {
  type Binding,
  type Group,
  type Id,
  type Marker,
  newId,
  playingTracks,
  type Section,
  type Sequence,
  type Show,
  type ShowObject,
  type Take,
  type Track,
} from './model/show';
export type { Command, EditContext, KeyBinding, LiveContext } from './plugin/command';
export type { AddedMedia, MediaHandler, PlaceContext, Starter } from './plugin/content';
export { type CustomBuilder, definePlugin } from './plugin/custom-builder';
export type { ExportContext, Exporter, ImportContext, ImportedFile, Importer } from './plugin/exchange';
export {
  BODY_PARTS,
  type BodyPart,
  cameraAt,
  defineQuery,
  moveAt,
  pointAt,
  type Query,
  sizeOf,
  type Vec3,
} from './plugin/query';
export { defineReading, type Reader, type Reading } from './plugin/reading';
export type {
  BindingType,
  Choice,
  InputType,
  Nesting,
  SectionType,
  TakeType,
  TrackType,
} from './plugin/types';
export type { RecorderContext } from './record/recorder-context';
export type { PackedSample, Stream, StreamSample } from './record/stream';
export { Refusal } from './refusal';
export { frameAt, frames, type Rate, snapToFrame } from './time/rate';
export { parseTime, timecodeAt } from './time/song-time';
export { barAt, beatAt, tempoAt, timeOfBar, timeOfBeat } from './time/tempo';
export { seconds, TICKS_PER_SECOND, type Ticks, type TimeRange, ticks, toSeconds } from './time/ticks';
export { formatTimecode, parseTimecode, type Timebase } from './time/timecode';
