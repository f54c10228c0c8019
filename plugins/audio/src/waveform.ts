import { toSeconds } from '@sequoia/sdk';
import type { PaintContext } from '@sequoia/sdk/view';

const FINEST_BLOCK = 128;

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
  gain: number,
  { canvas, box, elapsedAt }: PaintContext,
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
    const half = Math.max(0.5, (Math.min(1, size * gain) * box.height) / 2);
    canvas.fillStyle = color;
    canvas.fillRect(x, Math.round(middle - half), 1, Math.round(half * 2));
  };
  for (let x = Math.floor(box.x); x < box.x + box.width; x++) {
    const first = Math.floor(sampleAt(x) / block);
    const end = Math.max(first + 1, Math.floor(sampleAt(x + 1) / block));
    let peak = 0;
    let power = 0;
    for (let i = first; i < end; i++) {
      peak = Math.max(peak, level.peaks[i] ?? 0);
      power += level.power[i] ?? 0;
    }
    bar(x, peak, '#4c5680');
    bar(x, Math.sqrt(power / (end - first)), '#9aa6d6');
  }
}
