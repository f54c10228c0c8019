import { barAt, frameAt, frames, type Sequence, timeOfBar } from '@sequoia/sdk';
import { tempoAt, timecodeAt } from '@sequoia/sdk/internal';
import type { Viewport } from './viewport';

export interface GridLine {
  x: number;
  strong: boolean;
  label?: string;
}

const LABEL_ROOM = 44;
const TIMECODE_ROOM = 96;
const CLOSEST_LINES = 11;

function frameLines(song: Sequence, view: Viewport, frameWidth: number): GridLine[] {
  const every = [1, 2, 5, 10].find((count) => count * frameWidth >= TIMECODE_ROOM) ?? 10;
  const lines: GridLine[] = [];
  for (let frame = frameAt(view.start, song.rate); frames(frame, song.rate) < view.end; frame++) {
    const time = frames(frame, song.rate);
    const strong = frame % every === 0;
    lines.push({ x: view.xOf(time), strong, label: strong ? timecodeAt(song, time) : undefined });
  }
  return lines;
}

/** Bars, thinned as the view widens; beats when there is room; and frames at the closest zooms. */
export function gridLines(song: Sequence, view: Viewport): GridLine[] {
  const frameWidth = frames(1, song.rate) / view.scale;
  if (frameWidth >= CLOSEST_LINES) return frameLines(song, view, frameWidth);
  const first = Math.floor(barAt(song.tempo, view.start));
  const last = barAt(song.tempo, Math.min(view.end, song.length));
  const barWidth = (timeOfBar(song.tempo, first + 1) - timeOfBar(song.tempo, first)) / view.scale;
  const every = 2 ** Math.max(0, Math.ceil(Math.log2(LABEL_ROOM / barWidth)));
  const step = barWidth >= CLOSEST_LINES ? 1 : every;
  const lines: GridLine[] = [];
  for (let bar = Math.floor(first / every) * every; bar < last; bar += step) {
    const time = timeOfBar(song.tempo, bar);
    const strong = bar % every === 0;
    lines.push({ x: view.xOf(time), strong, label: strong && bar >= 0 ? String(bar + 1) : undefined });
    const { beatsPerBar } = tempoAt(song.tempo, time);
    for (let beat = 1; beat < beatsPerBar && barWidth / beatsPerBar >= CLOSEST_LINES * 1.5; beat++) {
      const label = barWidth / beatsPerBar >= LABEL_ROOM ? `${bar + 1}.${beat + 1}` : undefined;
      lines.push({ x: view.xOf(timeOfBar(song.tempo, bar + beat / beatsPerBar)), strong: false, label });
    }
  }
  return lines;
}
