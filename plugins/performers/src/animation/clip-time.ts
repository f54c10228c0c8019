import { toSeconds } from '@sequoia/sdk';
import type { FileClip } from '../files/model-file';
import { ease } from '../motion/rhythm';
import { clipStart } from './clip-start';
import type { Clip } from './model';

/** Seconds of a clip over which a loop makes up the difference between its ends. */
const SEAM = 0.3;

export interface ClipTime {
  seconds: number;
  /** How many times the clip has been gone through, forwards less backwards. */
  laps: number;
  /** As in `ClipLayer`. */
  seam: number;
}

/** Seconds, at its own speed. */
export const clipLength = (clip: FileClip): number => clip.seconds - clipStart(clip);

/** Where a section is in its clip. Without a loop it holds the nearer end. */
export function clipTime({ speed, loop, reverse }: Clip, clip: FileClip, elapsed: number): ClipTime {
  const length = clipLength(clip);
  const played = toSeconds(elapsed) * speed;
  const lap = loop && length > 0 ? Math.floor(played / length) : 0;
  const into = Math.max(0, Math.min(length, played - lap * length));
  // A lap bends to meet the one on the side of the first, so that the first plays as it was made.
  const left = lap === 0 ? 0 : Math.max(0, 1 - (lap > 0 ? into : length - into) / Math.min(SEAM, length / 2));
  const bend = ease(left, 0, 1);
  const laps = reverse ? 0 - lap : lap;
  return {
    seconds: reverse ? clip.seconds - into : clipStart(clip) + into,
    laps,
    seam: laps > 0 ? 0 - bend : bend,
  };
}
