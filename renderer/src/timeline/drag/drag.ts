import { frames, type Sequence, toSeconds } from '@sequoia/sdk';
import { tempoAt } from '@sequoia/sdk/internal';
import { t } from '../../language/t';
import type { Preview } from '../draw/scene';

export interface Point {
  time: number;
  /** From the top of the first row. */
  y: number;
  /** Snapping is suspended. */
  free: boolean;
  /** What is moved is to be copied. */
  copy?: boolean;
}

/** What letting go now would do. */
export interface Proposal extends Preview {
  command?: { id: string; args: object; adds?: boolean };
}

export type Drag = (point: Point) => Proposal;

/** Seven decimals tell every tick from the next. */
export const timeText = (time: number): string => `${toSeconds(time).toFixed(7)}s`;
export const offsetText = (by: number): string => (by < 0 ? '-' : '+') + timeText(Math.abs(by));

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

/** A length in frames and in beats, at the tempo that holds at `at`. */
export function lengthReadout(song: Sequence, length: number, at: number): string {
  const beats = (toSeconds(length) * tempoAt(song.tempo, at).bpm) / 60;
  return t('{0} f · {1} beats', Number((length / frames(1, song.rate)).toFixed(1)), Number(beats.toFixed(1)));
}

export function distanceReadout(song: Sequence, by: number, at: number): string {
  return (by < 0 ? '−' : '+') + lengthReadout(song, Math.abs(by), at);
}
