import type { ChaseState, HostStatus } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { useApp, useStatus } from '../app';
import { t } from '../language/t';
import { useCell } from '../replica/signal';
import './clock-chip.css';
import { lockWords } from './words';

const CLOCKS: Record<HostStatus['audio'], [label: string, detail: string]> = {
  ready: [t('Clock: audio'), t('The show follows the sound device.')],
  'no-device': [
    t('No sound device · system clock'),
    t('No sound device was found, so the show runs on the system clock.'),
  ],
  blocked: [t('Press a key for sound'), t('The browser makes no sound until you click or press a key.')],
  'no-window': [
    t('Clock: system'),
    t('No window is playing the sound, so the show runs on the system clock.'),
  ],
};

function chaseLines(chase: ChaseState): { look: string; above: string; below: string } {
  const { text, troubled } = lockWords(chase);
  const flag = chase.wrongRate ? t('Wrong rate') : chase.clashes.length > 0 && t('Songs clash');
  return {
    look: troubled || flag ? 'troubled' : chase.lock,
    above: flag ? `LTC · ${flag}` : 'LTC',
    below: text,
  };
}

/** Says what the show's clock is, and while that is timecode, whether it is locked. */
export function ClockChip({ opens }: { opens: string }): ReactNode {
  const audio = useStatus()?.audio ?? 'no-window';
  const chase = useCell(useApp().replica.chase);
  const lines = chase?.on ? chaseLines(chase) : undefined;
  const [clock, detail] = CLOCKS[audio];
  return (
    <button
      type="button"
      popoverTarget={opens}
      className="chip clock-chip"
      data-chase={lines?.look ?? 'off'}
      aria-label={t('Timecode in and out')}
      title={lines ? t('The show follows incoming timecode.') : detail}
    >
      {lines ? (
        <>
          <small>{lines.above}</small>
          <b>{lines.below}</b>
        </>
      ) : (
        <>
          {audio === 'ready' && <small>{t('Chase is off')}</small>}
          <span className={audio === 'ready' ? undefined : 'warning'}>{clock}</span>
        </>
      )}
    </button>
  );
}
