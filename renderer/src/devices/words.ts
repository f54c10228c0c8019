import type { DeviceEvent, DeviceStatus, DeviceSummary } from '@sequoia/sdk/internal';
import { t } from '../language/t';

export const STATUSES: Record<DeviceStatus, string> = {
  ready: t('ready'),
  unconfirmed: t('unconfirmed'),
  degraded: t('degraded'),
  starting: t('starting…'),
  connecting: t('connecting…'),
  idle: t('not in this song'),
  offline: t('offline'),
  failed: t('failed'),
  restarting: t('restarting…'),
  disabled: t('disabled'),
};

export const OUTCOMES: Record<DeviceEvent['outcome'], string> = {
  sent: t('sent'),
  note: '',
  failed: t('failed'),
  disarmed: t('missed: disarmed'),
  muted: t('missed: muted'),
  offline: t('missed: offline'),
  spent: t('missed: fired before'),
  down: t('missed: not running'),
};

export const isTroubled = (status: DeviceStatus): boolean =>
  !['ready', 'unconfirmed', 'starting', 'idle'].includes(status);

export const keyOf = ({ plugin, id }: DeviceSummary): string => `${plugin} ${id}`;
