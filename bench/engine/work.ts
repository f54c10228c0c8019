import { seconds } from '@sequoia/sdk';
import { seeded } from '../seeded';

export const FRAME = seconds(1 / 60);

const SIZES = { song: [16, 100], show: [64, 1500], '10x': [200, 5000] } as const;
export type Size = keyof typeof SIZES;

/** The number that each of the four kinds of track ramps. Every engine writes to objects of these shapes. */
const KEYS = ['level', 'angle', 'density', 'gain'] as const;
export type Key = (typeof KEYS)[number];
export const keyOf = (track: number): Key => KEYS[track % KEYS.length] as Key;

/** Times are in ticks. */
export interface Ramp {
  start: number;
  end: number;
  from: number;
  to: number;
}

/** What every engine plays: for each track, a row of ramps with no gaps. */
export interface Work {
  rows: Ramp[][];
  /** Where the shortest row ends. */
  length: number;
}

export interface Engine {
  name: string;
  /** Plays on to a time. */
  step(to: number): void;
  seek(to: number): void;
  value(track: number): number | undefined;
}

/** Ramps of 0.5 to 4 s between random values. A density is a mixer's fade in, and so starts from 0. */
export function workOf(size: Size): Work {
  const [tracks, sections] = SIZES[size];
  const random = seeded(1);
  const rows = Array.from({ length: tracks }, (_, track) => {
    let end = 0;
    return Array.from({ length: sections }, (): Ramp => {
      const start = end;
      end = start + seconds(0.5 + 3.5 * random());
      return { start, end, from: keyOf(track) === 'density' ? 0 : random(), to: random() };
    });
  });
  return { rows, length: Math.min(...rows.map((row) => row.at(-1)?.end ?? 0)) };
}

/** three keeps times in 32 bits, which an hour into a song are a quarter of a millisecond apart. */
const NEAR_AN_EDGE = seconds(0.001);
const TOLERANCE = 0.002;

/** Throws unless every track shows what a linear scan of its row gives. */
export function checkValues(engine: Engine, { rows }: Work, time: number): void {
  rows.forEach((row, track) => {
    const ramp = row.find(({ start, end }) => start <= time && time < end);
    if (!ramp) throw new Error(`Track ${track} has no ramp at ${time}`);
    if (Math.min(time - ramp.start, ramp.end - time) < NEAR_AN_EDGE) return;
    const expected = ramp.from + ((ramp.to - ramp.from) * (time - ramp.start)) / (ramp.end - ramp.start);
    const actual = engine.value(track) ?? Number.NaN;
    if (!(Math.abs(actual - expected) < TOLERANCE))
      throw new Error(`${engine.name} has ${actual} on track ${track} at ${time}, and not ${expected}`);
  });
}
