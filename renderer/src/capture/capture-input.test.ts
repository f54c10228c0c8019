import { afterEach, expect, test, vi } from 'vitest';
import { CaptureInput } from './capture-input';
import { DeviceList } from './device-list';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A browser with two identical cards, which it names once it has been allowed one. */
function machine() {
  vi.useFakeTimers();
  const state = {
    ids: ['first', 'second'],
    allowed: false,
    error: undefined,
    asked: 0,
    tracks: [],
    losses: [],
  };
  const mediaDevices = Object.assign(new EventTarget(), {
    enumerateDevices: async () =>
      state.ids.map((deviceId) => ({ kind: 'videoinput', deviceId, label: state.allowed ? 'Card' : '' })),
    async getUserMedia({ video }) {
      state.asked++;
      state.allowed ||= state.error !== 'NotAllowedError';
      if (state.error) throw new DOMException('No', state.error);
      const track = {
        id: video.deviceId?.exact,
        stop: () => state.tracks.splice(state.tracks.indexOf(track), 1),
      };
      state.tracks.push(track);
      return { getTracks: () => [track], getVideoTracks: () => [track] };
    },
  });
  const element = () => ({
    readyState: 2,
    HAVE_CURRENT_DATA: 2,
    play: async () => {},
    requestVideoFrameCallback() {},
  });
  vi.stubGlobal('navigator', { mediaDevices });
  vi.stubGlobal('document', { createElement: element });
  const list = new DeviceList();
  const listener = { onChange() {}, onLoss: (trouble) => state.losses.push(trouble) };
  return {
    state,
    open: (number) => new CaptureInput({ label: 'Card', number }, list, listener),
    opened: () => state.tracks.map(({ id }) => id).sort(),
    plug(...ids) {
      state.ids = ids;
      for (const track of state.tracks.filter(({ id }) => !ids.includes(id))) track.onended();
      mediaDevices.dispatchEvent(new Event('devicechange'));
      return vi.advanceTimersByTimeAsync(0);
    },
  };
}

test('of two identical cards, the one that is unplugged is named, and comes back on its own slot', async () => {
  const { state, open, opened, plug } = machine();
  const [one, two] = [open(1), open(2)];
  await vi.advanceTimersByTimeAsync(0);
  expect(opened()).toEqual(['first', 'second']);

  await plug('second');
  expect([one.frame, one.trouble, two.trouble]).toEqual([undefined, 'Card is not connected', undefined]);
  expect([opened(), state.losses]).toEqual([['second'], ['Card is not connected']]);

  await plug('second', 'first in another socket');
  expect(one.frame).toBeDefined();
  two.close();
  expect(opened()).toEqual(['first in another socket']);
});

test('a busy device is tried again until it is free', async () => {
  const { state, open } = machine();
  state.error = 'NotReadableError';
  const input = open(2);
  await vi.advanceTimersByTimeAsync(5000);
  expect(input.trouble).toBe('Card #2 is in use by another program, or has failed');
  state.error = undefined;
  await vi.advanceTimersByTimeAsync(2000);
  expect(input.frame).toBeDefined();
});

test('a user who denies access is asked once', async () => {
  const { state, open } = machine();
  state.error = 'NotAllowedError';
  const inputs = [open(1), open(2)];
  await vi.advanceTimersByTimeAsync(20_000);
  expect(inputs.map(({ trouble }) => trouble)).toEqual(Array(2).fill('Access to cameras is denied'));
  expect(state.asked).toBe(1);
});

test('a device that is closed while it opens is let go', async () => {
  const { open, opened } = machine();
  open(1).close();
  await vi.advanceTimersByTimeAsync(5000);
  expect(opened()).toEqual([]);
});

test('a page that has no access to devices says so', async () => {
  const { open } = machine();
  vi.stubGlobal('navigator', {});
  const input = open(1);
  await vi.advanceTimersByTimeAsync(0);
  expect(input.trouble).toBe("This page can't open capture devices");
});
