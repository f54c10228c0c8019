import { type Id, playingTracks, type Sequence, sectionIndex, type Ticks, toSeconds } from '@sequoia/sdk';
import type { Clip } from './model';

const CLIPS = 'audio.clips';

/**
 * How many seconds into a sound file a song is, by the file's clips, muted or not: a vocal stem is usually muted, as
 * the mix has it. Undefined between the clips. A file that has none runs from the song's start.
 */
export function secondsInto(
  song: Sequence,
  media: Id,
  time: Ticks,
): { seconds: number; loop: boolean } | undefined {
  let placed = false;
  for (const track of song.bindings.flatMap(playingTracks)) {
    if (track.type !== CLIPS) continue;
    for (const { data, start, end, offset = 0 } of sectionIndex(track).sections) {
      const clip = data as Clip;
      if (clip.media !== media) continue;
      if (time >= start && time < end) return { seconds: toSeconds(time - start + offset), loop: clip.loop };
      placed = true;
    }
  }
  return placed ? undefined : { seconds: toSeconds(time), loop: false };
}
