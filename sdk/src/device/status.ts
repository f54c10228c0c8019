import type { DriverStatus } from './driver';

export const DRIVER_STATUSES: readonly string[] = [
  'ready',
  'unconfirmed',
  'degraded',
  'connecting',
  'offline',
] satisfies DriverStatus[];

/** Whether a driver with this status is asked to send. */
export function canSend(status: string): boolean {
  return status === 'ready' || status === 'unconfirmed' || status === 'degraded';
}
