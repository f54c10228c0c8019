import { setTimeout as delay } from 'node:timers/promises';
import type { ObjectView } from '@sequoia/sdk';
import {
  type BadFiles,
  type Composer,
  type DeviceStatus,
  type DeviceSummary,
  objectProblem,
  pluginOf,
} from '@sequoia/sdk/internal';
import type { Devices } from '../devices/devices';
import type { RunningPlugin } from '../plugins/build';
import type { Findings } from './findings';

/** For workers to start, and then for their devices to answer. */
const START_MS = 6000;
const ANSWER_MS = 2000;

const TROUBLES: Partial<Record<DeviceStatus, { text: string; advice: string }>> = {
  starting: { text: '{0} has not started yet', advice: 'Check again in a moment' },
  connecting: {
    text: '{0} does not answer',
    advice: 'See that it is on, and check its address and password in Outputs',
  },
  offline: {
    text: '{0} is offline',
    advice: 'See that it is on, and check its address and password in Outputs',
  },
  degraded: { text: '{0} works only in part', advice: 'Check its settings, in Outputs' },
  restarting: { text: '{0} is being restarted', advice: 'Check again in a moment' },
  failed: { text: '{0} has failed', advice: 'Retry it in Outputs, and see the plugin log' },
  disabled: { text: '{0} is disabled', advice: 'Retry it in Outputs, and see the plugin log' },
};

const SILENT = { text: '{0} hears nothing', advice: 'Start what sends to it' };

/** The devices, once those that have only just been started have had time to connect. */
export async function settledDevices(devices: Devices): Promise<DeviceSummary[]> {
  const waitWhile = async (ms: number, unsettled: (device: DeviceSummary) => boolean): Promise<void> => {
    const end = performance.now() + ms;
    while (devices.state.devices.some(unsettled) && performance.now() < end) await delay(25);
  };
  await waitWhile(START_MS, ({ status }) => status === 'starting');
  await waitWhile(ANSWER_MS, ({ status, listens }) => status === 'connecting' && !listens);
  return devices.state.devices;
}

/** An input that has no signal yet spoils nothing, and neither does a device that works in part. */
export function checkDevices(devices: readonly DeviceSummary[], found: Findings): void {
  for (const { id, name, status, cause, listens } of devices) {
    const trouble = listens && status === 'connecting' ? SILENT : TROUBLES[status];
    if (!trouble) continue;
    const dead = trouble !== SILENT && status !== 'starting' && status !== 'degraded';
    found.add(dead, {
      ...trouble,
      values: [name],
      cause: cause ?? undefined,
      object: id,
      panel: 'outputs',
    });
  }
}

/** Another plugin's objects that a driver follows, such as lights, are on the stage in their own right. */
export function isDevice(type: string, running: readonly RunningPlugin[]): boolean {
  const plugin = running.find(({ id }) => id === pluginOf(type));
  return plugin?.device !== undefined && (plugin.drives?.includes(type) ?? true);
}

/** A device plays in every song, bound or not. What is wrong with its settings, as an unmapped camera, is an error. */
export function checkSettings(world: Composer, device: ObjectView, files: BadFiles, found: Findings): void {
  const problem = objectProblem(world, device, files);
  if (!problem) return;
  found.add(!world.song.spare, {
    text: 'On {0}: {1}',
    values: [device.name, problem],
    advice: "Mend it in the device's settings",
    object: device.id,
  });
}
