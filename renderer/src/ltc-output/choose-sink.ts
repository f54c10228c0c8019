import { Refusal } from '@sequoia/sdk';
import type { LtcOutputSettings } from '@sequoia/sdk/internal';

export type Device = Pick<MediaDeviceInfo, 'deviceId' | 'groupId' | 'label'>;

export const MUSIC_CHANNELS = 2;
/** Chromium lists the system's choices a second time, under these ids. */
const ALIASES = ['default', 'communications'];

/** Empty until the page may use the microphone, since outputs have no names before that. */
export const namedOutputs = (outputs: readonly Device[]): Device[] =>
  outputs.filter(({ label, deviceId }) => label && !ALIASES.includes(deviceId));

/** The system's default, which plays the music. The pairs of one interface share a group, so the name goes first. */
export function musicOutput(outputs: readonly Device[]): Device | undefined {
  const named = namedOutputs(outputs);
  const alias = outputs.find(({ deviceId }) => deviceId === 'default');
  if (named.length === 1) return named[0];
  return (
    named.find(({ label }) => alias?.label.endsWith(` - ${label}`)) ??
    named.find(({ groupId }) => groupId && groupId === alias?.groupId)
  );
}

/** The id of the device for timecode, or null for the music's. Only a choice made in so many words shares its channels. */
export function chooseSink(
  { output, channel }: LtcOutputSettings,
  outputs: readonly Device[],
): string | null {
  if (output === '') return null;
  const device = namedOutputs(outputs).find(({ label }) => label === output);
  if (!device) throw new Refusal(`The audio output "${output}" is not connected`);
  if (device !== musicOutput(outputs)) return device.deviceId;
  if (channel > MUSIC_CHANNELS) return null;
  throw new Refusal(`The music plays on channel ${channel} of "${output}"; choose another for timecode`);
}
