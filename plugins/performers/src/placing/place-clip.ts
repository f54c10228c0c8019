import {
  createSection,
  createTrack,
  frames,
  type Id,
  type PlaceContext,
  type Section,
  type ShowObject,
  seconds,
  sectionIndex,
  snapToFrame,
  type Track,
  ticks,
} from '@sequoia/sdk';
import { clipLength } from '../animation/clip-time';
import { middleOf } from '../animation/stay';
import type { FileClip } from '../files/model-file';
import { bindingOf, type PlacingTypes } from './cast';

/** For a clip that is a single pose. */
const POSE_LENGTH = seconds(2);

/** A section at the playhead, as long as its clip: on the performer's last Animation track if there is room, or else a new one. */
export function placeClip(
  { animation, blocking, pose }: PlacingTypes,
  context: PlaceContext,
  performer: ShowObject,
  file: Id | null,
  clip: FileClip,
): void {
  const { at, song } = context;
  const length = seconds(clipLength(clip));
  const end = ticks(at + (length < frames(1, song.rate) ? POSE_LENGTH : snapToFrame(length, song.rate)));
  const { tracks } = bindingOf(performer, context);
  const last = tracks.findLast(({ type }) => type === animation.id);
  const latest = (track: Track): number => {
    const index = sectionIndex(track);
    return index.sections[index.lastStarted(at)]?.start ?? -Infinity;
  };
  // A walk has taken the mark along, and the clip before it knows nothing of that.
  const walked = last && tracks.some((track) => track.type === blocking.id && latest(track) > latest(last));
  const section = createSection(
    animation,
    { start: at, end },
    { file, ...(walked && { starts: 'onTheMark' }) },
  );
  // Over the tail of another it makes a crossfade. Anywhere else over one, it is a layer.
  const givesWay = (other: Section): boolean => middleOf(other) < at && other.end < end;
  if (last && !last.locked && !last.muted && sectionIndex(last).between(at, end).every(givesWay)) {
    last.sections[section.id] = section;
    return;
  }
  // Before any poses, which it would otherwise hide.
  const posed = tracks.findIndex(({ type }, i) => type === pose.id && (!last || i > tracks.indexOf(last)));
  tracks.splice(posed < 0 ? tracks.length : posed, 0, createTrack(animation, [section]));
}
