import { Quaternion } from 'three';
import type { FileClip } from '../files/model-file';

/** A first frame is no part of the motion if the joints, all told, leap from it by this many radians. */
const LEAP = 1;
/** And by this many times what they turn in the next frame. */
const SUDDEN = 6;
/** Keys further apart, in seconds, are drawn by hand and may well leap. */
const FRAME = 1 / 20;

const starts = new WeakMap<FileClip, number>();

function findStart({ channels }: FileClip): number {
  const [a, b] = [new Quaternion(), new Quaternion()];
  let [first, second, start] = [0, 0, 0];
  for (const { property, interpolation, times, values } of channels) {
    const [begins = 0, next = 0] = times;
    if (property !== 'rotation' || interpolation !== 'linear' || times.length < 4) continue;
    if (begins > 0 || next > FRAME) continue;
    first += a.fromArray(values, 0).angleTo(b.fromArray(values, 4));
    second += a.fromArray(values, 8).angleTo(b);
    start = Math.max(start, next);
  }
  return first > LEAP && first > SUDDEN * second ? start : 0;
}

/** Where the motion begins, in seconds. Captured files often open with one frame of a T-pose, which is left out. */
export function clipStart(clip: FileClip): number {
  const start = starts.get(clip) ?? findStart(clip);
  starts.set(clip, start);
  return start;
}
