import { parseTimecode, Refusal, type Timebase } from '@sequoia/sdk';

/** A timecode as written, before the rate is known. */
export interface Label {
  text: string;
  /** Whole minutes since midnight. */
  minutes: number;
  second: number;
  frame: number;
  /** It is written with `;` or `,`, the signs of drop-frame. */
  drop: boolean;
}

/** The frames need both digits: with one, the file has broken off. */
const LABEL = /^(\d{1,2})[:;.]([0-5]\d)[:;.]([0-5]\d)[:;.,](\d{2,3})$/;

export function labelOf(text: string): Label | undefined {
  const [hour, minute = 0, second = 0, frame = 0] = LABEL.exec(text)?.slice(1).map(Number) ?? [];
  if (hour === undefined) return undefined;
  return { text, minutes: hour * 60 + minute, second, frame, drop: /[;,]/.test(text) };
}

export const secondsOf = ({ minutes, second }: Label): number => minutes * 60 + second;

/** For trying a rate out. It gives a count even for a label that the rate doesn't have. */
export function countOf(label: Label, fps: number, drop: boolean): number {
  const dropped = drop && fps % 30 === 0 ? (fps / 15) * (label.minutes - Math.floor(label.minutes / 10)) : 0;
  return secondsOf(label) * fps + label.frame - dropped;
}

export const isSkippedInDropFrame = ({ minutes, second, frame }: Label, fps: number): boolean =>
  second === 0 && minutes % 10 !== 0 && frame < fps / 15;

/** The frame since midnight. A label that the timebase doesn't have is refused by its line. */
export function frameOf(label: Label, timebase: Timebase, line: number): number {
  try {
    return parseTimecode(label.text, timebase);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`line ${line}: ${error.message}`) : error;
  }
}
