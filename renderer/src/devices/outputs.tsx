import type { DeviceSummary } from '@sequoia/sdk/internal';
import { type ReactNode, useEffect, useId } from 'react';
import { useApp } from '../app';
import { CommandButton } from '../controls/command-button';
import { Icon } from '../controls/icon';
import { t } from '../language/t';
import { useCell } from '../replica/signal';
import { DeviceCard } from './device-card';
import './outputs.css';
import { SECTIONS } from './sections';
import { isTroubled, STATUSES } from './words';

const MOST_LAMPS = 4;

const keyOf = ({ plugin, id }: DeviceSummary): string => `${plugin} ${id}`;

/** The arm switch and a lamp for each device. */
export function Outputs(): ReactNode {
  const state = useCell(useApp().replica.devices);
  const panel = useId();
  useEffect(() => {
    // Esc is also the key that rejoins the take, and closing this must not change what is on air.
    const close = (event: KeyboardEvent): void => {
      const element = document.getElementById(panel);
      if (event.key !== 'Escape' || !element?.matches(':popover-open')) return;
      event.preventDefault();
      element.hidePopover();
    };
    addEventListener('keydown', close, true);
    return () => removeEventListener('keydown', close, true);
  }, [panel]);
  if (!state) return null;
  const { armed, followScrub } = state;
  const troubled = state.devices.filter(({ status }) => isTroubled(status));
  const devices = [...new Set([...troubled, ...state.devices])];
  const [worst] = troubled;
  return (
    <div className="outputs">
      <CommandButton
        command={armed ? 'outputs.disarm' : 'outputs.arm'}
        className="arm"
        pressed={armed}
        compact
      >
        {armed ? t('Outputs armed') : t('Arm outputs')}
      </CommandButton>
      <button
        type="button"
        className="lamps"
        popoverTarget={panel}
        aria-label={t('Devices')}
        title={devices.map(({ name, status }) => `${name} · ${STATUSES[status]}`).join('\n')}
      >
        <span>
          <span className="lamp-row">
            {devices.slice(0, MOST_LAMPS).map((device) => (
              <i key={keyOf(device)} className="lamp" data-status={device.status} />
            ))}
            {devices.length > MOST_LAMPS && '+'}
          </span>
          {worst && <span className="warning">{STATUSES[worst.status]}</span>}
        </span>
        <Icon name="open" />
      </button>
      <section id={panel} popover="auto" className="devices" aria-label={t('Devices')}>
        <header>
          <p>
            {armed ? t('Devices are following the show.') : t('Nothing is sent until you arm the outputs.')}
          </p>
          <CommandButton command={armed ? 'outputs.disarm' : 'outputs.arm'}>
            {armed ? t('Disarm') : t('Arm outputs')}
          </CommandButton>
        </header>
        {devices.length === 0 && (
          <p className="hint">{t('This show has no device. Add one in the timeline.')}</p>
        )}
        {state.devices.map((device) => (
          <DeviceCard key={keyOf(device)} device={device} />
        ))}
        {SECTIONS.map((Section, i) => (
          <Section key={i} />
        ))}
        <footer>
          <CommandButton command="outputs.followScrub" pressed={followScrub}>
            {followScrub ? t('Scrubbing drives devices') : t("Scrubbing doesn't drive devices")}
          </CommandButton>
        </footer>
      </section>
    </div>
  );
}
