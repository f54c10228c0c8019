import { seconds } from '@sequoia/sdk';
import { expect, it, vi } from 'vitest';
import { detectTempoCommand } from './detect-command';
import { drums, RATE, ROCK } from './material.fixture';

const samples = drums({ bpm: 120, bar: ROCK, seconds: 14, offset: 0.25 });
const buffer = { sampleRate: RATE, numberOfChannels: 1, getChannelData: () => samples };

/** A song whose clip starts at 10 s, 2 s into a file that arrives at the second time of asking. */
function setUp() {
  const clip = { id: 'c', start: seconds(10), end: seconds(22), offset: seconds(2), data: { media: 'm' } };
  const tracks = [{ type: 'audio.clips', sections: { c: clip } }];
  const context = {
    world: { song: { id: 's', tempo: [{ at: 0, bpm: 90, beatsPerBar: 4 }], bindings: [{ tracks }] } },
    media: { audio: vi.fn(() => buffer).mockReturnValueOnce(undefined), problem: vi.fn() },
    run: vi.fn(async () => true),
    notify: vi.fn(),
  };
  const command = detectTempoCommand({ clips: { id: 'audio.clips' } });
  return { ...context, detect: () => command.run({}, context) };
}

it("waits for the sound, and sets the downbeat in the song's time, once", async () => {
  const { detect, run, notify, world } = setUp();
  const detecting = detect();
  world.song = { ...world.song, markers: [{ id: 'added meanwhile' }] };
  await expect(detect()).rejects.toThrow('already');
  await detecting;
  expect(run.mock.calls).toEqual([['tempo.set', { bpm: 120, downbeat: '10.250s' }]]);
  expect(notify).toHaveBeenLastCalledWith('120 bpm, first downbeat at 10.25 s');
});

it.each([
  ['another song is cued', { id: 'next' }],
  ['a tempo is typed', { tempo: [{ at: 0, bpm: 100, beatsPerBar: 4 }] }],
  ['the music is removed', { bindings: [] }],
])('sets nothing if %s while it listens', async (_, change) => {
  const { detect, run, world, media } = setUp();
  media.audio = () => buffer;
  const detecting = detect();
  world.song = { ...world.song, ...change };
  await expect(detecting).rejects.toThrow('The song changed');
  expect(run).not.toHaveBeenCalled();
});

it('says when the music is missing, or there is none', async () => {
  const { detect, world, media } = setUp();
  media.problem.mockReturnValue('Missing media: a.wav');
  await expect(detect()).rejects.toThrow('Missing media: a.wav');
  world.song.bindings = [];
  await expect(detect()).rejects.toThrow('no music');
});
