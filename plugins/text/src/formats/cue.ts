import { Refusal } from '@sequoia/sdk';
import { LONGEST_LYRIC, type Lyric } from '../model';

/** Words and when they are shown, in seconds. */
export interface LyricCue extends Pick<Lyric, 'text'>, Partial<Pick<Lyric, 'position' | 'color'>> {
  seconds: number;
  end: number;
}

export type Note = (text: string) => void;

const MOST_CUES = 20_000;
const MOST_CHARACTERS = 5_000_000;
const LONGEST_HOURS = 24;
const MOST_LISTED = 12;

/** The first few, for a note. */
export const listOf = (items: readonly (string | number)[]): string =>
  items.slice(0, MOST_LISTED).join(', ') +
  (items.length > MOST_LISTED ? ` … (+${items.length - MOST_LISTED})` : '');

/** Each line with its number, trimmed, which also drops the BOMs in the middle of files that were joined. */
export function* linesOf(text: string): Generator<[number, string]> {
  if (text.length > MOST_CHARACTERS) throw new Refusal(`it has more than ${MOST_CHARACTERS} characters`);
  let number = 0;
  for (const line of text.split('\n')) yield [++number, line.trim()];
}

/** `fraction` is the digits after the point. A writer that rounds up may give 60 seconds, but never more. */
export function secondsOf(line: number, written: string, fields: readonly string[], fraction = ''): number {
  const [first = 0, ...rest] = fields.map(Number);
  if (rest.some((field) => field > 60))
    throw new Refusal(`line ${line}: ${written} has more than 60 minutes or seconds`);
  const whole = rest.reduce((sum, field) => sum * 60 + field, first);
  if (whole >= LONGEST_HOURS * 3600)
    throw new Refusal(`line ${line}: ${written} is later than ${LONGEST_HOURS} hours`);
  return toMillisecond(whole + Number(`0.${fraction}`));
}

export const toMillisecond = (seconds: number): number => Math.round(seconds * 1000) / 1000;

export function checkCount(line: number, count: number): void {
  if (count > MOST_CUES) throw new Refusal(`line ${line}: there are more than ${MOST_CUES} cues`);
}

export function checkLength(line: number, text: string): void {
  if (text.length > LONGEST_LYRIC)
    throw new Refusal(`line ${line}: a cue has more than ${LONGEST_LYRIC} characters`);
}

/** As SRT has it: `00:01:02,500`. */
export function clockOf(seconds: number): string {
  const all = Math.round(seconds * 1000);
  const field = (value: number, digits = 2): string => String(Math.floor(value)).padStart(digits, '0');
  return `${field(all / 3_600_000)}:${field((all / 60_000) % 60)}:${field((all / 1000) % 60)},${field(all % 1000, 3)}`;
}
