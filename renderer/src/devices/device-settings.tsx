import type { DeviceSummary } from '@sequoia/sdk/internal';
import { type ReactNode, useState } from 'react';
import { useApp } from '../app';
import { readNumber } from '../controls/read-number';
import { TextField } from '../controls/text-field';
import { t } from '../language/t';
import { makeRoomForSettings } from './make-room';

export interface DeviceProps {
  device: DeviceSummary;
  /** The show can't be edited. */
  locked: boolean;
  /** The user is being taken elsewhere in the window. */
  onLeave(): void;
}

/** A password goes to the host and never comes back, so the field is empty but while it is typed in. */
export function PasswordField({ id, password }: DeviceSummary): ReactNode {
  const { commands } = useApp();
  const [text, setText] = useState('');
  const keep = (given: string): void => {
    setText('');
    void commands.run('outputs.password', { device: id, password: given });
  };
  return (
    <>
      <label title={t('It is kept on this machine, and never in the show')}>
        {t('Password')}
        <input
          type="password"
          autoComplete="off"
          value={text}
          placeholder={password === 'set' ? '••••••' : t('none')}
          onChange={(event) => setText(event.target.value)}
          onBlur={({ target }) => (target.value ? keep(target.value) : setText(''))}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' && event.key !== 'Escape') return;
            event.preventDefault();
            if (event.key === 'Escape') event.currentTarget.value = '';
            event.currentTarget.blur();
          }}
        />
      </label>
      {password === 'set' && (
        <button type="button" className="quiet" onClick={() => keep('')}>
          {t('Forget')}
        </button>
      )}
    </>
  );
}

/** What the app keeps for any device, and the way to its plugin's own settings. */
export function DeviceSettings({ device, locked, onLeave }: DeviceProps): ReactNode {
  const { commands, workspace } = useApp();
  const { id, latency, listens, password } = device;
  if (latency === null) return null;
  const setLatency = (text: string): void => {
    const ms = readNumber(text, { unit: 'ms' });
    void commands.run('outputs.latency', { device: id, ms: typeof ms === 'number' ? Math.round(ms) : ms });
  };
  const inspect = (): void => {
    workspace.selection.set(new Set());
    workspace.inspected.set({ object: id });
    makeRoomForSettings(workspace);
    onLeave();
  };
  return (
    <div className="device-settings">
      <button type="button" disabled={locked} onClick={inspect}>
        {t('Settings')}
      </button>
      {!listens && (
        <fieldset disabled={locked} title={t('The time that this device takes to act on a command')}>
          <label htmlFor={`latency-${id}`}>{t('Send early by')}</label>
          <TextField id={`latency-${id}`} value={`${latency} ms`} onCommit={setLatency} />
        </fieldset>
      )}
      {password && <PasswordField {...device} />}
    </div>
  );
}
