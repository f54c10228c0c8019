import type { LtcFrame } from '@sequoia/sdk/internal';

export type Label = Pick<LtcFrame, 'hours' | 'minutes' | 'seconds' | 'frames'>;

/** How a source counts, whatever its speed: 29.97 counts as 30 does. */
export interface Numbering {
  fps: number;
  dropFrame: boolean;
}

const MIDNIGHT: Label = { hours: 24, minutes: 0, seconds: 0, frames: 0 };

/** Frames since midnight. Unlike `parseTimecode`, it takes a label that the numbering lacks. */
export function countOf({ hours, minutes, seconds, frames }: Label, { fps, dropFrame }: Numbering): number {
  const minute = hours * 60 + minutes;
  const dropped = dropFrame && fps === 30 ? 2 * (minute - Math.floor(minute / 10)) : 0;
  return (minute * 60 + seconds) * fps + frames - dropped;
}

/** From one count to another by the shorter way, which may be across midnight. */
export function framesBetween(from: number, to: number, numbering: Numbering): number {
  const day = countOf(MIDNIGHT, numbering);
  return to - from - day * Math.round((to - from) / day);
}
