import type { ReactNode } from 'react';
import { CommandButton } from '../controls/command-button';
import { t, translate } from '../language/t';
import { type DeviceProps, DeviceSettings } from './device-settings';
import { isTroubled, OUTCOMES, STATUSES } from './words';

/** One device: how it is and why, and its latest cues, the newest first. */
export function DeviceCard(props: DeviceProps): ReactNode {
  const { name, plugin, status, cause, sent, missed, recent, listens } = props.device;
  return (
    <article className="device" aria-label={name}>
      <div className="device-head">
        <i className="lamp" data-status={status} />
        <b title={`${name} · ${plugin}`}>{name}</b>
        <span className={isTroubled(status) ? 'warning' : 'hint'}>{STATUSES[status]}</span>
        <small hidden={listens}>
          {t('{0} sent', sent)} ·{' '}
          <span className={missed ? 'warning' : undefined}>{t('{0} missed', missed)}</span>
        </small>
        {(status === 'disabled' || status === 'failed') && (
          <CommandButton command="outputs.retry" args={{ plugin }} className="primary">
            {t('Try again')}
          </CommandButton>
        )}
      </div>
      {cause && <p className="cause">{cause.split('\n').map(translate).join('\n')}</p>}
      {status === 'unconfirmed' && !cause && (
        <p className="hint">
          {t('This device sends no answer, so nobody can tell whether it is listening.')}
        </p>
      )}
      <DeviceSettings {...props} />
      <ol className="scrolls">
        {[...recent].reverse().map(({ at, timecode, outcome, text }, i) => (
          <li key={i} data-outcome={outcome} title={`${new Date(at).toLocaleTimeString()} ${text}`}>
            <time dateTime={at}>{timecode}</time>
            <span>{text}</span>
            <small>{OUTCOMES[outcome]}</small>
          </li>
        ))}
      </ol>
    </article>
  );
}
