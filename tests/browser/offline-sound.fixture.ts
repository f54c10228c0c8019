import { createBinding, createSection, createSong, createTrack, seconds } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import audioPlugin from '../../plugins/audio/src/main';
import { scheduleMusic } from '../../plugins/audio/src/schedule';
import sequencesPlugin from '../../plugins/sequences/src/main';
import { scheduleSounds } from '../../renderer/src/audio/schedule-sounds';

const RATE = 48_000;

function bufferOf(length: number, sample: (i: number) => number) {
  const buffer = new AudioBuffer({ length, sampleRate: RATE });
  buffer.copyToChannel(
    Float32Array.from({ length }, (_, i) => sample(i)),
    0,
  );
  return buffer;
}

const FILES = {
  one: bufferOf(10 * RATE, () => 1),
  minusOne: bufferOf(10 * RATE, () => -1),
  /** Each sample is its own number, in thousands. */
  count: bufferOf(1000, (i) => i / 1000),
};

const inTicks = (times) =>
  Object.fromEntries(Object.entries(times).map(([key, time]) => [key, seconds(time)]));

/** Bundled into a page: plays tracks of `[placement in seconds, data]` offline, and returns some of the samples. */
export async function render({ tracks, gains = [], from = 0, to = 8, speed = 1, nested }, samples: number[]) {
  const rehearsal = new Rehearsal();
  const handles = rehearsal.load('audio', audioPlugin);
  const { nests } = rehearsal.load('sequences', sequencesPlugin);
  rehearsal.addObject(handles.music);
  rehearsal.edit(({ song }) => {
    song.bindings[0].tracks = tracks.map((clips, i) => ({
      ...createTrack(
        handles.clips,
        clips.map(([times, data]) => createSection(handles.clips, inTicks(times), data)),
      ),
      data: { gain: gains[i] ?? 1 },
    }));
  });
  if (nested) {
    const [times, data] = nested;
    rehearsal.edit(({ show, song }) => {
      const child = createSong('Child', { length: seconds(4), bindings: song.bindings });
      const section = createSection(nests, inTicks(times), { ...data, song: child.id });
      show.songs.push(child);
      song.bindings = [createBinding(nests.binding, { tracks: [createTrack(nests, [section])] })];
    });
  }
  const audio = new OfflineAudioContext(1, Math.max(...samples) + 1, RATE);
  scheduleSounds(
    rehearsal.world,
    new Map([[handles.music.id, (span, context) => scheduleMusic(handles, span, context)]]),
    { from: seconds(from), to: seconds(to), speed, when: 0 },
    {
      audio,
      output: audio.destination,
      media: { audio: (id) => FILES[id] },
      play: (source, ...times) => source.start(...times),
    },
    (_, error) => {
      throw error;
    },
  );
  const heard = (await audio.startRendering()).getChannelData(0);
  return samples.map((i) => heard[i]);
}
