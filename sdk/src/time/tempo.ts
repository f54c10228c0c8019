import { TICKS_PER_SECOND, type Ticks, ticks } from './ticks';

export interface TempoChange {
  at: Ticks;
  bpm: number;
  beatsPerBar: number;
}

/** In time order. The first change is the downbeat of bar 1, and its tempo also holds before it. */
export type TempoMap = readonly [TempoChange, ...TempoChange[]];

type Unit = (change: TempoChange) => number;
const beatLength: Unit = (change) => (TICKS_PER_SECOND * 60) / change.bpm;
const barLength: Unit = (change) => beatLength(change) * change.beatsPerBar;

function countAt(map: TempoMap, time: number, length: Unit): number {
  let current = map[0];
  let count = 0;
  for (const next of map) {
    if (next.at > time) break;
    count += (next.at - current.at) / length(current);
    current = next;
  }
  return count + (time - current.at) / length(current);
}

function timeOf(map: TempoMap, wanted: number, length: Unit): Ticks {
  let current = map[0];
  let count = 0;
  for (const next of map) {
    const reached = count + (next.at - current.at) / length(current);
    if (reached > wanted) break;
    count = reached;
    current = next;
  }
  return ticks(current.at + (wanted - count) * length(current));
}

/** Beats since the first downbeat, with a fraction. */
export const beatAt = (map: TempoMap, time: number): number => countAt(map, time, beatLength);
/** Bars since the first downbeat, with a fraction: the bar that musicians call 1 is 0 to 1. */
export const barAt = (map: TempoMap, time: number): number => countAt(map, time, barLength);
export const timeOfBeat = (map: TempoMap, beat: number): Ticks => timeOf(map, beat, beatLength);
export const timeOfBar = (map: TempoMap, bar: number): Ticks => timeOf(map, bar, barLength);

export function tempoAt(map: TempoMap, time: number): TempoChange {
  return map.findLast((change) => change.at <= time) ?? map[0];
}
