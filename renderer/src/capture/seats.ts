import type { CaptureDevice } from '@sequoia/sdk';

/** For each label, the browser's ids of the devices that have had it, in the order of their numbers. */
export type Seats = Readonly<Record<string, readonly string[]>>;

export interface FoundDevice extends CaptureDevice {
  deviceId: string;
}

/**
 * Numbers the devices that share a label. One that is known keeps its number, so that unplugging the first of two
 * cards doesn't put the second on its slot. One that is new takes the first number that is vacant.
 */
export function seat(
  before: Seats,
  present: readonly Pick<MediaDeviceInfo, 'label' | 'deviceId'>[],
): { seats: Seats; devices: FoundDevice[] } {
  const seats = new Map(
    Object.entries(before).map(([label, ids]) => [label, Array.isArray(ids) ? [...ids] : []]),
  );
  const here = new Set(present.map(({ deviceId }) => deviceId));
  const devices = present.map(({ label, deviceId }) => {
    const ids = seats.get(label) ?? [];
    seats.set(label, ids);
    if (!ids.includes(deviceId)) {
      const vacant = ids.findIndex((id) => !here.has(id));
      ids[vacant < 0 ? ids.length : vacant] = deviceId;
    }
    return { label, deviceId, number: ids.indexOf(deviceId) + 1 };
  });
  return { seats: Object.fromEntries(seats), devices };
}
