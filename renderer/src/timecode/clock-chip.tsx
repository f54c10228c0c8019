import type { HostStatus } from '@sequoia/sdk/internal';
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

/** Says what the show's clock is, and while that is timecode, whether it is locked. */
export function ClockChip({ opens }: { opens: string }): ReactNode {
  const audio = useStatus()?.audio ?? 'no-window';
  const chase = useCell(useApp().replica.chase);
  const lock = chase && chase.input !== null ? lockWords(chase) : undefined;
  const [clock, detail] = CLOCKS[audio];
  const warns = chase?.on ? lock?.troubled : audio !== 'ready';
  const clashes = chase?.on && chase.clashes.length > 0;
  return (
    <button
      type="button"
      popoverTarget={opens}
      className="chip clock-chip"
      data-chase={chase?.on ? (warns ? 'troubled' : chase.lock) : 'off'}
      aria-label={t('Timecode in and out')}
      title={chase?.on ? t('The show follows incoming timecode.') : detail}
    >
      {chase?.on ? (
        <>
          <small className={clashes && !warns ? 'warning' : undefined}>
            {clashes ? t('LTC · songs clash') : 'LTC'}
          </small>
          <b>{lock?.text}</b>
        </>
      ) : (
        <>
          {lock && audio === 'ready' && <small>{t('Chase is off')}</small>}
          <span className={warns ? 'warning' : undefined}>{clock}</span>
        </>
      )}
    </button>
  );
}
