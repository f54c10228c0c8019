import type { OscInputState } from '@sequoia/sdk/internal';
import { type ReactNode, useId } from 'react';
import { useApp } from '../app';
import { CommandButton } from '../controls/command-button';
import { readNumber } from '../controls/read-number';
import { TextField } from '../controls/text-field';
import { t, translate } from '../language/t';
import { useCell } from '../replica/signal';
import './osc-section.css';

function Heard({
  at,
  from,
  text,
  warns,
}: NonNullable<OscInputState['last']> & { warns?: boolean }): ReactNode {
  return (
    <p className="heard">
      <time dateTime={at}>{new Date(at).toLocaleTimeString([], { hourCycle: 'h23' })}</time>
      <span className={warns ? 'warning' : undefined}>{warns ? translate(text) : text}</span>
      <small>{from}</small>
    </p>
  );
}

/** The Outputs panel's section for commands that come in by OSC. */
export function OscSection(): ReactNode {
  const { commands, replica } = useApp();
  const state = useCell(replica.osc);
  const portField = useId();
  if (!state) return null;
  const { on, port, network, listening, problem, accepted, refused, last, lastError } = state;
  const setPort = (text: string): void => void commands.run('control.osc', { port: readNumber(text) });
  return (
    <section className="osc-input" aria-label={t('OSC input')}>
      <header>
        <h3>{t('OSC input')}</h3>
        <span className="hint">{listening && t('{0} accepted · {1} refused', accepted, refused)}</span>
        <CommandButton command="control.osc" args={{ on: !on }}>
          {on ? t('Turn off') : t('Turn on')}
        </CommandButton>
      </header>
      {!on && <p className="hint">{t('Commands from Companion, a Stream Deck or TouchOSC.')}</p>}
      {on && (
        <>
          <div className="osc-settings">
            <label htmlFor={portField}>{t('UDP port')}</label>
            <TextField id={portField} value={String(port)} onCommit={setPort} />
            <label>
              <input
                type="checkbox"
                checked={network}
                onChange={({ target }) => void commands.run('control.osc', { network: target.checked })}
              />
              {t('Other machines may send')}
            </label>
          </div>
          {network && (
            <p className="hint">{t('OSC has no password: anyone on the network can run the show.')}</p>
          )}
          {problem && <p className="warning">{translate(problem)}</p>}
          {listening && !last && (
            <p className="hint">{t('Send /sequoia/camera/cut 3 to cut to camera 3.')}</p>
          )}
          {last && <Heard {...last} />}
          {lastError && <Heard {...lastError} warns />}
        </>
      )}
    </section>
  );
}
