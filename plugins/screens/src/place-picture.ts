import {
  type BindingType,
  createBinding,
  createObject,
  createSection,
  createTrack,
  type MediaHandler,
  seconds,
  sectionIndex,
  snapToFrame,
  type TrackType,
  ticks,
} from '@sequoia/sdk';
import type { Picture } from './model';

/** For an image, and for a video that doesn't say how long it is. */
const USUAL_LENGTH = seconds(5);

/** At the playhead, in front of whatever the wall shows then: on its last track if there is room, or else a new one. */
export function placePicture(
  wall: BindingType,
  pictures: TrackType<Picture>,
  ...[{ id, duration }, { show, song, at }]: Parameters<MediaHandler['place']>
): void {
  const length = snapToFrame(duration ?? USUAL_LENGTH, song.rate) || USUAL_LENGTH;
  const section = createSection(pictures, { start: at, end: ticks(at + length) }, { media: id });
  let binding = song.bindings.find(({ type }) => type === wall.id);
  if (!binding) {
    const known = show.objects.find(({ type }) => type === wall.id);
    const object = known ?? createObject(wall, wall.title);
    if (!known) show.objects.push(object);
    binding = createBinding(object);
    song.bindings.push(binding);
  }
  const last = binding.tracks.findLast(({ type }) => type === pictures.id);
  if (
    last &&
    !last.locked &&
    !last.muted &&
    sectionIndex(last).between(section.start, section.end).length === 0
  )
    last.sections[section.id] = section;
  else binding.tracks.push(createTrack(pictures, [section]));
}
