import { type Sequence, sectionIndex, snapToFrame, type Ticks, ticks } from '@sequoia/sdk';
import { clearRange, splitSection } from '@sequoia/sdk/internal';
import type { Lane } from './lanes';

/** Where a time goes when `by` is inserted at `at`; or, if `by` is negative, taken out from there on. */
function spliced(time: number, at: number, by: number): Ticks {
  return ticks(time < at ? time : Math.max(at, time + by));
}

/** Inserts or removes time on one track. Cuts stretch or shrink over it; other sections are split there. */
export function spliceTime({ track, gapless, song }: Lane, at: Ticks, by: Ticks): void {
  if (gapless) {
    const from = snapToFrame(at, song.rate);
    const place = (time: number): Ticks =>
      time === 0 ? ticks(0) : snapToFrame(spliced(time, from, by), song.rate);
    for (const one of sectionIndex(track).between(from - 1, Infinity)) {
      const [start, end] = [one.start < from ? one.start : place(one.start), place(one.end)];
      if (end > start) track.sections[one.id] = { ...one, start, end };
      else delete track.sections[one.id];
    }
    return;
  }
  if (by < 0) clearRange(track, { start: at, end: ticks(at - by) });
  else
    for (const one of sectionIndex(track).between(at, at + 1))
      if (one.start < at) splitSection(track, one, at);
  for (const one of sectionIndex(track).between(at, Infinity)) {
    track.sections[one.id] = { ...one, start: ticks(one.start + by), end: ticks(one.end + by) };
  }
}

/** Has a gapless track end exactly with the song. */
export function pinEnd({ track, song }: Lane): void {
  clearRange(track, { start: song.length, end: Infinity as Ticks });
  const last = sectionIndex(track).sections.at(-1);
  if (last && last.end !== song.length) track.sections[last.id] = { ...last, end: song.length };
}

/** Changes a song's length. Cuts that ran to its end still do, and none is left beyond it. */
export function setLength(
  song: Sequence,
  lanes: readonly Lane[],
  length: Ticks,
  change: () => void = () => {},
): void {
  const reaching = lanes.filter(
    ({ gapless, track }) =>
      gapless && sectionIndex(track).between(Math.min(length, song.length) - 1, Infinity).length > 0,
  );
  change();
  song.length = length;
  for (const lane of reaching) pinEnd(lane);
}

/** Inserts or removes time in a whole song: on every track of every take, and among markers and tempo changes. */
export function spliceSong(song: Sequence, lanes: readonly Lane[], at: Ticks, by: Ticks): void {
  setLength(song, lanes, ticks(song.length + by), () => {
    for (const lane of lanes) spliceTime(lane, at, by);
  });
  song.markers = song.markers.flatMap((marker) => {
    const moved = { ...marker, at: spliced(marker.at, at, by) };
    if (marker.end === undefined) return marker.at >= at && marker.at < at - by ? [] : moved;
    const end = spliced(marker.end, at, by);
    return end > moved.at ? { ...moved, end } : [];
  });
  // The new bars are in the tempo that holds where they go in, and of changes that meet, the last stays.
  const changes = song.tempo.map((change) => ({
    ...change,
    at: change.at === at ? at : spliced(change.at, at, by),
  }));
  song.tempo = changes.filter((change, i) => change.at !== changes[i + 1]?.at) as Sequence['tempo'];
}
