import type { Workspace } from '../layout/workspace';

/** A device's settings are longer than the inspector beside the monitors. */
export function makeRoomForSettings({ staging, timelineShown }: Workspace): void {
  staging.set(true);
  timelineShown.set(true);
}
