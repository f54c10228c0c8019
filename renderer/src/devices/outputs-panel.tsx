import type { DevicesState } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { useShowMode } from '../app';
import { CommandButton } from '../controls/command-button';
import { t } from '../language/t';
import { AddDevice } from './add-device';
import { DeviceCard } from './device-card';
import { SECTIONS } from './sections';
import { keyOf } from './words';

/** The show's devices, and the app's own ways in and out. */
export function OutputsPanel({ state, onLeave }: { state: DevicesState; onLeave(): void }): ReactNode {
  const { armed, followScrub, devices, kinds } = state;
  const locked = useShowMode();
  return (
    <>
      <header>
        <p>
          {armed ? t('Devices are following the show.') : t('Nothing is sent until you arm the outputs.')}
        </p>
        <CommandButton command={armed ? 'outputs.disarm' : 'outputs.arm'}>
          {armed ? t('Disarm') : t('Arm outputs')}
        </CommandButton>
      </header>
      {devices.map((device) => (
        <DeviceCard key={keyOf(device)} {...{ device, locked, onLeave }} />
      ))}
      {!locked && <AddDevice kinds={kinds} onAdded={onLeave} />}
      {SECTIONS.map((Section, i) => (
        <Section key={i} />
      ))}
      <footer>
        <CommandButton command="outputs.followScrub" pressed={followScrub}>
          {followScrub ? t('Scrubbing drives devices') : t("Scrubbing doesn't drive devices")}
        </CommandButton>
      </footer>
    </>
  );
}
