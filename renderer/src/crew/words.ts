import type { GalleryCamera } from '@sequoia/sdk';
import type { CrewShot } from '@sequoia/sdk/internal';
import { minutesOf } from '../language/minutes';
import { t } from './t';

/** What the director presses for it: its digit, after its bank's number if that isn't the first. */
export const keyOf = ({ bank, slot }: GalleryCamera): string => `${bank > 1 ? `${bank}·` : ''}${slot % 10}`;

/** Rounded up, so that 0 is the cut. Tenths are for the last ten seconds. */
export function secondsText(seconds: number): string {
  const tenths = Math.ceil(seconds * 10 - 1e-6);
  if (tenths < 100) return (Math.max(0, tenths) / 10).toFixed(1);
  const whole = Math.ceil(tenths / 10);
  return whole < 60 ? String(whole) : minutesOf(whole);
}

/** The last beat before a cut is 1. A cut is on a frame, and so may be a little after its beat. */
export const wholeBeats = (beats: number): number => Math.max(beats > 0 ? 1 : 0, Math.ceil(beats - 0.1));

export const framingOf = ({ target, dissolves, standsInFor }: CrewShot): string =>
  [target ?? t('Group'), dissolves && t('Dissolve'), standsInFor && t('for {0}', standsInFor)]
    .filter(Boolean)
    .join(' · ');
