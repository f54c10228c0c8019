import { Refusal } from '@sequoia/sdk';
import {
  checkCount,
  checkLength,
  type LyricCue,
  linesOf,
  listOf,
  type Note,
  secondsOf,
  toMillisecond,
} from './cue';
import { decodeEntities } from './entities';

const TIME = String.raw`\d{1,4}:\d{1,2}(?::\d{1,2}[.,]\d{1,6}|[.,:]\d{1,6})?`;
const STAMP = new RegExp(String.raw`\s*\[ ?(${TIME}) ?\]`, 'y');
const WORD_STAMP = new RegExp(String.raw`[<\[](${TIME})[>\]]`);
const ID_TAG = /\s*\[([a-z#][\w ]{0,30}):(.*?)\](?=\s*\[|$)/iy;
const MEANT_AS_STAMP = /^\[-?\d{1,4}[:.]/;
/** For the last line, which no later stamp ends. */
const LAST_SECONDS = 5;

interface Stamp {
  line: number;
  seconds: number;
  /** Empty for a stamp that only ends the line before. */
  text: string;
  end?: number;
}

/** With no point, a third field is hundredths: `01:02:50` is 62.5 s. */
function timeOf(line: number, written: string): number {
  const [clock = '', fraction] = written.split(/[.,]/);
  const fields = clock.split(':');
  return fraction
    ? secondsOf(line, written, fields, fraction)
    : secondsOf(line, written, fields.slice(0, 2), fields[2]);
}

/** The matches of a sticky pattern at the start of some text, and what follows them. */
function leading(pattern: RegExp, text: string): [RegExpExecArray[], string] {
  const found: RegExpExecArray[] = [];
  let from = 0;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    found.push(match);
    from = pattern.lastIndex;
  }
  return [found, text.slice(from).trim()];
}

/** In seconds, by which the words come sooner. */
function offsetOf(line: number, value: string, note: Note): number {
  if (/^[+-]? ?\d{1,7}(?:\.\d+)?$/.test(value)) return Number(value.replace(' ', '')) / 1000;
  if (value) note(`The offset on line ${line} is not a number of milliseconds, and was ignored`);
  return 0;
}

function stampsOf(text: string, note: Note): { stamps: Stamp[]; offset: number } {
  const stamps: Stamp[] = [];
  const untimed: number[] = [];
  const worded: number[] = [];
  let offset = 0;
  for (const [line, content] of linesOf(text)) {
    if (content === '') continue;
    const [tags, timed] = leading(ID_TAG, content);
    for (const [, name = '', value = ''] of tags)
      if (name.trim().toLowerCase() === 'offset') offset = offsetOf(line, value.trim(), note);
    const [found, rest] = leading(STAMP, timed);
    if (MEANT_AS_STAMP.test(rest) && found.length === 0)
      throw new Refusal(`line ${line}: "${rest.slice(0, 20)}" does not begin with a time such as [01:02.50]`);
    if (found.length === 0) {
      if (rest) untimed.push(line);
      continue;
    }
    const parts = rest.split(WORD_STAMP);
    const words = parts.filter((_, i) => i % 2 === 0).join('');
    const sung = decodeEntities(parts.length > 1 ? words.replace(/ {2,}/g, ' ') : words).trim();
    if (parts.length > 1) worded.push(line);
    const closing = parts.at(-1) === '' ? parts.at(-2) : undefined;
    const starts = found.map(([, written = '']) => timeOf(line, written));
    // Word stamps go with the line's first stamp, and its repeats last as long.
    const length = closing ? timeOf(line, closing) - (starts[0] ?? 0) : 0;
    for (const seconds of starts)
      checkCount(
        line,
        stamps.push({ line, seconds, text: sung, ...(length > 0 && { end: seconds + length }) }),
      );
  }
  if (untimed.length > 0) note(`Text with no time was left out, on lines ${listOf(untimed)}`);
  if (worded.length > 0) note(`The times of single words were left out, on lines ${listOf(worded)}`);
  return { stamps, offset };
}

/** Lines on one stamp, such as a line and its translation, become one. */
function joined(stamps: Stamp[]): Stamp[] {
  const all: Stamp[] = [];
  for (const stamp of stamps.sort((a, b) => a.seconds - b.seconds)) {
    const last = all.at(-1);
    if (last?.seconds !== stamp.seconds) all.push(stamp);
    else if (stamp.text && stamp.text !== last.text) {
      last.text = last.text ? `${last.text}\n${stamp.text}` : stamp.text;
      last.end ??= stamp.end;
    }
    checkLength(stamp.line, all.at(-1)?.text ?? '');
  }
  return all;
}

/** The lines of an LRC file, in time order. Each lasts until the next stamp. */
export function readLrc(text: string, note: Note): LyricCue[] {
  const { stamps, offset } = stampsOf(text, note);
  const early: number[] = [];
  const cues = joined(stamps).flatMap((stamp, i, all): LyricCue[] => {
    if (stamp.text === '') return [];
    const next = all[i + 1]?.seconds;
    const until = Math.min(stamp.end ?? next ?? stamp.seconds + LAST_SECONDS, next ?? Infinity);
    const seconds = toMillisecond(Math.max(0, stamp.seconds - offset));
    const end = toMillisecond(until - offset);
    if (end > seconds) return [{ seconds, end, text: stamp.text }];
    early.push(stamp.line);
    return [];
  });
  if (early.length > 0)
    note(`The offset puts words before the start, so they were left out, on lines ${listOf(early)}`);
  if (cues.length === 0) throw new Refusal('it has no words after a time such as [01:02.50]');
  return cues;
}
