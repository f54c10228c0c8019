import { Refusal } from '@sequoia/sdk';
import { messageOf } from '@sequoia/sdk/internal';

/** Each of these takes timecode for noise, and removes it. */
const RAW: MediaTrackConstraints = {
  echoCancellation: false,
  noiseSuppression: false,
  autoGainControl: false,
  channelCount: { ideal: 32 },
};

/** Chromium lists the system's choices a second time, under these ids. */
const ALIASES = ['default', 'communications'];

/** Empty until the page may use them, since they have no names before that. */
export async function audioInputs(): Promise<MediaDeviceInfo[]> {
  const devices = (await navigator.mediaDevices?.enumerateDevices().catch(() => [])) ?? [];
  return devices.filter(
    ({ kind, label, deviceId }) => kind === 'audioinput' && label && !ALIASES.includes(deviceId),
  );
}

/** Opens an input by its name, which unlike its id is the same in every browser. Never opens another in its place. */
export async function openInput(name: string): Promise<MediaStreamTrack> {
  const open = async (which: MediaTrackConstraints = {}): Promise<MediaStreamTrack> => {
    const stream = await navigator.mediaDevices.getUserMedia({ audio: { ...RAW, ...which } });
    return stream.getAudioTracks()[0] as MediaStreamTrack;
  };
  let leave: MediaStreamTrack | undefined;
  try {
    if (name === '') return await open();
    if ((await audioInputs()).length === 0) leave = await open();
    const device = (await audioInputs()).find(({ label }) => label === name);
    if (!device) throw new DOMException('', 'NotFoundError');
    return await open({ deviceId: { exact: device.deviceId } });
  } catch (error) {
    throw refusalOf(error, name);
  } finally {
    leave?.stop();
  }
}

function refusalOf(error: unknown, name: string): Refusal {
  const kind = (error as Error).name;
  if (kind === 'NotAllowedError')
    return new Refusal(
      "Timecode can't be heard: allow the microphone in the browser's or the system's settings",
    );
  if (kind !== 'NotFoundError' && kind !== 'OverconstrainedError')
    return new Refusal(`The audio input for timecode can't be opened: ${messageOf(error)}`);
  return new Refusal(name ? `The audio input "${name}" is not connected` : 'No audio input is connected');
}
