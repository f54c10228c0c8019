import type { Sequence } from '../model/show';
import { snapToFrame } from '../time/rate';
import { timecodeAt } from '../time/song-time';
import { ticks } from '../time/ticks';
import type { ImportedCut } from './imported-take';

const MOST_NAMED = 8;

function listed(items: readonly string[]): string {
  const more = items.length - MOST_NAMED;
  return items.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` … +${more}` : '');
}

/** Cuts as one track can hold them: in order, on the song's frames, and one at a time. `by` moves them all. */
export function fitCuts(
  cuts: readonly ImportedCut[],
  song: Sequence,
  by: number,
  note: (text: string) => void,
): ImportedCut[] {
  const snap = (time: number): ImportedCut['start'] => snapToFrame(Math.max(0, time + by), song.rate);
  const placeOf = ({ camera, start }: ImportedCut): string => `${timecodeAt(song, start)} ${camera}`;
  const sorted = cuts
    .map((cut) => ({ ...cut, start: snap(cut.start), end: snap(cut.end) }))
    .sort((a, b) => a.start - b.start);
  const lost = sorted.filter(({ start, end }) => end <= start).map(placeOf);
  const trimmed: string[] = [];
  const fitted = sorted
    .filter(({ start, end }) => end > start)
    .flatMap(({ dissolve, ...cut }, i, all) => {
      const end = Math.min(cut.end, all[i + 1]?.start ?? cut.end);
      if (end < cut.end) (end > cut.start ? trimmed : lost).push(placeOf(cut));
      if (end === cut.start) return [];
      const fade = Math.min(snapToFrame(dissolve ?? 0, song.rate), end - cut.start);
      return { ...cut, end: ticks(end), ...(fade > 0 && { dissolve: ticks(fade) }) };
    });
  if (trimmed.length > 0) note(`Shots that overlap the next now end where it starts: ${listed(trimmed)}`);
  if (lost.length > 0) note(`Shots that would be on for less than a frame were left out: ${listed(lost)}`);
  return fitted;
}

/** Drops shot numbers that are simply 1, 2, 3. Any others are locked, and the host then letters what is missing. */
export function ownNumbers(
  cuts: readonly ImportedCut[],
  note: (text: string) => void,
): readonly ImportedCut[] {
  if (cuts.every(({ number }, i) => !number || number === String(i + 1)))
    return cuts.map(({ number: _number, ...cut }) => cut);
  if (new Set(cuts.flatMap(({ number }) => number || [])).size < cuts.length)
    note("A shot with no number, or with another's, is lettered after the one before it");
  return cuts;
}
