import { expect, it } from 'vitest';
import { chooseSink } from './choose-sink';

const device = (label: string, groupId: string, deviceId = `id of ${label}`) => ({
  label,
  groupId,
  deviceId,
});
const INTERFACE = [device('Out 1-2', 'usb'), device('Out 3-4', 'usb')];
const sink = (output: string, channel: number, ...outputs: ReturnType<typeof device>[]) =>
  chooseSink({ on: true, level: -18, output, channel }, outputs);

it("never gives timecode the music's channels under a device's own name", () => {
  const outputs = [device('Default - Out 3-4', 'usb', 'default'), ...INTERFACE];
  expect(sink('Out 1-2', 1, ...outputs)).toBe('id of Out 1-2');
  expect(() => sink('Out 3-4', 2, ...outputs)).toThrow('The music plays on channel 2 of "Out 3-4"');
  expect(sink('Out 3-4', 3, ...outputs)).toBeNull();
  expect(sink('', 2, ...outputs)).toBeNull();
});

it("knows the music's device by its group, or as the only one", () => {
  const [speakers, jack] = [device('Speakers', 'a'), device('Jack', 'b')];
  expect(() => sink('Jack', 1, device('Default', 'b', 'default'), speakers, jack)).toThrow('The music plays');
  expect(() => sink('Jack', 1, device('Default', '', 'default'), jack)).toThrow('The music plays');
});

it('takes no other device for one that is gone', () => {
  expect(() => sink('Jack', 1, ...INTERFACE)).toThrow('"Jack" is not connected');
});
