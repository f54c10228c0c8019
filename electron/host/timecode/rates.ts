import { type Sequence, TICKS_PER_SECOND } from '@sequoia/sdk';
import { ltcTimebase, rateName } from '@sequoia/sdk/internal';
import type { LockLine } from './lock-line';

/** Seconds of signal before 29.97 is told from 30, or 23.976 from 24. */
const TELLS_AFTER = 2;
/** No sound device's clock is this far out, so the source is running off speed. */
const OFF_SPEED = 0.003;

const spelled = (rate: string, dropFrame: boolean): string => (dropFrame ? `${rate} DF` : rate);

/** The source's rate by name. Until it has been measured finely, the song's gets the benefit of the doubt. */
export function rateOf({ numbering, period, evidence }: LockLine, song: Sequence): string {
  const { fps, dropFrame } = numbering;
  const own = (ltcTimebase(song) ?? song).rate;
  const measured = TICKS_PER_SECOND / period;
  const told = evidence >= TELLS_AFTER;
  if (told && Math.abs(measured / fps - 1) > OFF_SPEED) return spelled(measured.toFixed(1), dropFrame);
  const doubted = Math.round(own.num / own.den) === fps ? own.den === 1001 : dropFrame;
  const pulledDown = fps !== 25 && (told ? measured < fps / 1.0005 : doubted);
  return spelled(rateName({ num: fps * 1000, den: pulledDown ? 1001 : 1000 }), dropFrame);
}

export function wrongRate(rate: string, song: Sequence): string | null {
  if (rate === spelled(rateName((ltcTimebase(song) ?? song).rate), song.dropFrame)) return null;
  return `The timecode is at ${rate} fps, but "${song.name}" is at ${spelled(rateName(song.rate), song.dropFrame)} fps`;
}
