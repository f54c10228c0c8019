import { type Sequence, seconds, type Ticks, ticks } from '@sequoia/sdk';
import { tempoAt } from '@sequoia/sdk/internal';

/** The count runs in beats back from where the pass begins. */
function beatLength(song: Sequence, from: Ticks): Ticks {
  return seconds(60 / tempoAt(song.tempo, from).bpm);
}

/** The number to show at `position`: 4, 3, 2, 1, and 0 once the pass has begun. */
export function countAt(song: Sequence, from: Ticks, position: number): number {
  return Math.max(0, Math.ceil((from - position) / beatLength(song, from) - 1e-3));
}

/** When each click still to come is due. */
export function countInBeats(song: Sequence, from: Ticks, position: number): Ticks[] {
  const length = beatLength(song, from);
  const count = Math.max(0, Math.floor((from - position) / length + 0.1));
  return Array.from({ length: count }, (_, i) => ticks(Math.max(position, from - (count - i) * length)));
}

export function clickSound(audio: BaseAudioContext): AudioBuffer {
  const buffer = audio.createBuffer(1, Math.round(audio.sampleRate * 0.06), audio.sampleRate);
  const wave = (time: number): number => 0.5 * Math.sin(2 * Math.PI * 1320 * time) * Math.exp(-time * 90);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, (_, i) => wave(i / audio.sampleRate)),
    0,
  );
  return buffer;
}
