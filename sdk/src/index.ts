/** What plugins may use. Each name here is kept working in every later release, so add sparingly. */
export { z } from 'zod';
export type { CameraPose, CutDetails, Feed, Picture, Switcher } from './cuts/switcher';
export { Composer } from './evaluate/composer';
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
export type { ObjectView, World } from './evaluate/world';
export {
  createBinding,
  createObject,
  createSection,
  createSong,
  createTake,
  createTrack,
} from './model/create';
export { clearRange } from './model/section-edits';
export { type SectionIndex, sectionIndex } from './model/section-index';
export {
  type Binding,
  type Group,
  type Id,
  type Marker,
  newId,
  type Section,
  type Sequence,
  type Show,
  type ShowObject,
  type Take,
  type Track,
} from './model/show';
export type { EditContext, LiveContext } from './plugin/command';
export { type CustomBuilder, definePlugin } from './plugin/custom-builder';
export { BODY_PARTS, type BodyPart, defineQuery, pointAt, type Vec3 } from './plugin/query';
export { Registry } from './plugin/registry';
export type { BindingType, InputType, SectionType, TakeType, TrackType } from './plugin/types';
export type { RecorderContext } from './record/recorder-context';
export { Refusal } from './refusal';
export { frameAt, frames, type Rate, snapToFrame } from './time/rate';
export { barAt, beatAt, timeOfBar, timeOfBeat } from './time/tempo';
export { seconds, TICKS_PER_SECOND, type Ticks, type TimeRange, ticks, toSeconds } from './time/ticks';
export { formatTimecode, parseTimecode } from './time/timecode';
