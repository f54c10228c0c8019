import { toSeconds } from '@sequoia/sdk';
import type { PaintContext } from '@sequoia/sdk/view';
import { type Clip, gainAt } from './model';

const FINEST_BLOCK = 128;
/** A line marks each lap of a loop, unless they would be fewer pixels apart than this. */
const CLOSEST_SEAMS = 6;

/** Peak and mean square for blocks of samples. Each level's blocks are twice as long as the last's. */
interface Level {
  peaks: Float32Array;
  power: Float32Array;
}

const summaries = new WeakMap<AudioBuffer, Level[]>();

function finestLevel(buffer: AudioBuffer): Level {
  const blocks = Math.ceil(buffer.length / FINEST_BLOCK);
  const level = { peaks: new Float32Array(blocks), power: new Float32Array(blocks) };
  for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let block = 0; block < blocks; block++) {
      let peak = level.peaks[block] ?? 0;
      let sum = 0;
      const end = Math.min(samples.length, (block + 1) * FINEST_BLOCK);
      for (let i = block * FINEST_BLOCK; i < end; i++) {
        const sample = samples[i] as number;
        peak = Math.max(peak, Math.abs(sample));
        sum += sample * sample;
      }
      level.peaks[block] = peak;
      level.power[block] = (level.power[block] ?? 0) + sum / FINEST_BLOCK / buffer.numberOfChannels;
    }
  }
  return level;
}

function summarise(buffer: AudioBuffer): Level[] {
  const levels = [finestLevel(buffer)];
  for (let last = levels[0] as Level; last.peaks.length > 1; levels.push(last)) {
    const { peaks, power } = last;
    const length = Math.ceil(peaks.length / 2);
    last = {
      peaks: Float32Array.from({ length }, (_, i) => Math.max(peaks[2 * i] ?? 0, peaks[2 * i + 1] ?? 0)),
      power: Float32Array.from({ length }, (_, i) => ((power[2 * i] ?? 0) + (power[2 * i + 1] ?? 0)) / 2),
    };
  }
  return levels;
}

/** Peaks in a dim shade and loudness in a bright one. The cost depends on the width, not on the zoom. */
export function paintWaveform(
  buffer: AudioBuffer,
  clip: Clip,
  { canvas, box, elapsedAt, weightAt }: PaintContext,
): void {
  const levels = summaries.get(buffer) ?? summarise(buffer);
  summaries.set(buffer, levels);
  const sampleAt = (x: number): number => toSeconds(elapsedAt(x)) * buffer.sampleRate;
  const perPixel = sampleAt(box.x + 1) - sampleAt(box.x);
  const depth = Math.max(0, Math.min(levels.length - 1, Math.floor(Math.log2(perPixel / FINEST_BLOCK)) - 1));
  const level = levels[depth] as Level;
  const block = FINEST_BLOCK * 2 ** depth;
  const middle = box.y + box.height / 2;
  const bar = (x: number, size: number, color: string): void => {
    const half = Math.max(0.5, (Math.min(1, size) * box.height) / 2);
    canvas.fillStyle = color;
    canvas.fillRect(x, Math.round(middle - half), 1, Math.round(half * 2));
  };
  for (let x = Math.floor(box.x); x < box.x + box.width; x++) {
    const laps = clip.loop ? Math.floor(sampleAt(x) / buffer.length) : 0;
    const from = sampleAt(x) - laps * buffer.length;
    const first = Math.floor(from / block);
    const end = Math.max(first + 1, Math.floor((from + perPixel) / block));
    let peak = 0;
    let power = 0;
    for (let i = first; i < end; i++) {
      const at = clip.loop ? i % level.peaks.length : i;
      peak = Math.max(peak, level.peaks[at] ?? 0);
      power += level.power[at] ?? 0;
    }
    if (clip.loop && from < perPixel && buffer.length > perPixel * CLOSEST_SEAMS) {
      canvas.fillStyle = '#ffffff40';
      canvas.fillRect(x, box.y, 1, box.height);
    }
    const gain = gainAt(clip, weightAt(x + 0.5));
    bar(x, peak * gain, '#4c5680');
    bar(x, Math.sqrt(power / (end - first)) * gain, '#9aa6d6');
  }
}
