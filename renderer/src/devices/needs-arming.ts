import type { DevicesState } from '@sequoia/sdk/internal';

/** Whether arming would send anything: timecode, or to a device that doesn't only listen. */
export function needsArming(outputs: DevicesState | null, timecode: { on: boolean } | null): boolean {
  return timecode?.on === true || (outputs?.devices.some(({ listens }) => !listens) ?? false);
}
