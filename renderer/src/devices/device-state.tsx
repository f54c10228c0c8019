import type { ReactNode } from 'react';
import { useApp } from '../app';
import { translate } from '../language/t';
import { useCell } from '../replica/signal';
import { PasswordField } from './device-settings';
import { isTroubled, STATUSES } from './words';

/** Above a device's settings in the inspector, so that an address or a password is seen to work as it is typed. */
export function DeviceState({ object }: { object: string }): ReactNode {
  const device = useCell(useApp().replica.devices)?.devices.find(({ id }) => id === object);
  if (!device) return null;
  const { status, cause, password } = device;
  const troubled = isTroubled(status);
  return (
    <div className="device-state">
      <p className={troubled ? 'warning' : undefined}>
        <i className="lamp" data-status={status} />
        {STATUSES[status]}
      </p>
      {troubled && cause && <p className="cause">{cause.split('\n').map(translate).join('\n')}</p>}
      {password && (
        <div className="device-settings">
          <PasswordField {...device} />
        </div>
      )}
    </div>
  );
}
