import type { DevicesState } from '@sequoia/sdk/internal';
import { type ReactNode, useState } from 'react';
import { useApp } from '../app';
import { CommandButton } from '../controls/command-button';
import { Icon } from '../controls/icon';
import { usePopover } from '../controls/use-popover';
import { t } from '../language/t';
import { useCell } from '../replica/signal';
import { needsArming } from './needs-arming';
import './outputs.css';
import { OutputsPanel } from './outputs-panel';
import { isTroubled, keyOf, STATUSES } from './words';

const MOST_LAMPS = 4;

/** A log changes with every cue, and is too dear to keep up behind a closed panel. */
const withoutLogs = (state: DevicesState): DevicesState => ({
  ...state,
  devices: state.devices.map((device) => ({ ...device, recent: [] })),
});

/** The arm switch, if anything needs arming, and a lamp for each device. */
export function Outputs(): ReactNode {
  const state = useCell(useApp().replica.devices);
  const panel = usePopover();
  const [open, setOpen] = useState(false);
  const timecode = useCell(useApp().replica.ltcOutput);
  if (!state) return null;
  const { armed } = state;
  const arms = armed || needsArming(state, timecode);
  const troubled = state.devices.filter(({ status }) => isTroubled(status));
  const devices = [...new Set([...troubled, ...state.devices])];
  const [worst] = troubled;
  return (
    <div className="outputs">
      {arms && (
        <CommandButton
          command={armed ? 'outputs.disarm' : 'outputs.arm'}
          className="arm"
          pressed={armed}
          compact
        >
          {armed ? t('Outputs armed') : t('Arm outputs')}
        </CommandButton>
      )}
      <button
        type="button"
        className="lamps"
        popoverTarget={panel}
        aria-label={t('Outputs')}
        title={devices.map(({ name, status }) => `${name} · ${STATUSES[status]}`).join('\n')}
      >
        {!arms && <span className="name">{t('Outputs')}</span>}
        <span hidden={devices.length === 0}>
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
      <section
        id={panel}
        popover="auto"
        className="devices"
        aria-label={t('Outputs')}
        onBeforeToggle={(event) => event.target === event.currentTarget && setOpen(event.newState === 'open')}
      >
        <OutputsPanel
          state={open ? state : withoutLogs(state)}
          onLeave={() => document.getElementById(panel)?.hidePopover()}
        />
      </section>
    </div>
  );
}
