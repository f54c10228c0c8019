import type { HostStatus } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { useStatus } from '../app';
import { t } from '../language/t';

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

export function ClockChip({ opens }: { opens: string }): ReactNode {
  const audio = useStatus()?.audio ?? 'no-window';
  const [clock, detail] = CLOCKS[audio];
  return (
    <button
      type="button"
      popoverTarget={opens}
      className={`chip ${audio === 'ready' ? '' : 'warning'}`}
      title={detail}
    >
      {clock}
    </button>
  );
}
