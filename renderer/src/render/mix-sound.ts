import { TICKS_PER_SECOND, type Ticks, ticks } from '@sequoia/sdk';
import { messageOf } from '@sequoia/sdk/internal';
import { scheduleSounds } from '../audio/schedule-sounds';
import type { Page } from './page';

export const SAMPLE_RATE = 48_000;
const CHANNELS = 2;
const TICKS_PER_SAMPLE = TICKS_PER_SECOND / SAMPLE_RATE;
/** In samples. Sound takes 23 MB a minute, so it is mixed a piece at a time. */
const PIECE = 20 * SAMPLE_RATE;
/** Each piece is begun this much early, so that a plugin's filter or echo runs on across the join. */
const RUN_UP = 4 * SAMPLE_RATE;

async function mix(page: Page, from: Ticks, length: number): Promise<AudioBuffer> {
  const { world, views, media, notices } = page;
  const to = ticks(Math.min(world.song.length, from + length * TICKS_PER_SAMPLE));
  let audio!: OfflineAudioContext;
  await page.settle(() => {
    audio = new OfflineAudioContext(CHANNELS, length, SAMPLE_RATE);
    scheduleSounds(
      world,
      views.sounds,
      { from, to, speed: 1, when: 0 },
      { audio, media, output: audio.destination, play: (source, ...times) => source.start(...times) },
      ({ name }, error) => notices.fault(`${name} can't be heard: ${messageOf(error)}`),
    );
  });
  return audio.startRendering();
}

function slice(sound: AudioBuffer, start: number, end: number): AudioBuffer {
  const part = new AudioBuffer({ numberOfChannels: CHANNELS, length: end - start, sampleRate: SAMPLE_RATE });
  for (let channel = 0; channel < CHANNELS; channel++)
    part.copyToChannel(sound.getChannelData(channel).subarray(start, end), channel);
  return part;
}

/** What the song sounds like from one time to another, a second at a time. It is scheduled just as a window does it. */
export async function* mixSound(page: Page, from: Ticks, to: Ticks): AsyncGenerator<AudioBuffer, void> {
  const samples = Math.round((to - from) / TICKS_PER_SAMPLE);
  for (let start = 0; start < samples; start += PIECE) {
    const early = Math.min(start, RUN_UP);
    const length = early + Math.min(PIECE, samples - start);
    const piece = await mix(page, ticks(from + (start - early) * TICKS_PER_SAMPLE), length);
    for (let at = early; at < length; at += SAMPLE_RATE)
      yield slice(piece, at, Math.min(length, at + SAMPLE_RATE));
  }
}
