import type { ChaseState, Lock } from '@sequoia/sdk/internal';
import { t } from '../language/t';

const LOCKS: Record<Exclude<Lock, 'freewheeling'>, string> = {
  'no-signal': t('No signal'),
  locking: t('Locking…'),
  locked: t('Locked on'),
  parked: t('Parked'),
  scrubbing: t('Scrubbing'),
};

/** What the incoming timecode is doing, and whether that is a warning. */
export function lockWords(state: ChaseState): { text: string; troubled: boolean } {
  const { lock, freewheelLeft, place } = state;
  const trouble = (text: string): { text: string; troubled: boolean } => ({ text, troubled: true });
  if (lock === 'freewheeling') return trouble(t('Freewheel {0} s', (freewheelLeft ?? 0).toFixed(1)));
  if (lock === 'no-signal') return trouble(state.problem ? t('No input') : LOCKS[lock]);
  if (place === 'no-song') return trouble(t('No song here'));
  return { text: lock === 'locked' && place === 'before' ? t('Standing by') : LOCKS[lock], troubled: false };
}
