import { Refusal } from '../refusal';
import { frameAt, frames } from './rate';
import { barAt, beatAt, type TempoMap, tempoAt, timeOfBar, timeOfBeat } from './tempo';
import { seconds, type Ticks, ticks } from './ticks';
import { formatTimecode, parseTimecode, TIMECODE, type Timebase } from './timecode';

/** What it takes to label a song's frames. A `Sequence` is one. */
export interface SongTimebase extends Timebase {
  startTimecode: string;
}

/** With a tempo map, times may also be given in bars and beats. */
type Musical = { tempo?: TempoMap };

/** The timecode of the frame on screen at `time`, which counts from the song's start. */
export function timecodeAt(song: SongTimebase, time: number): string {
  return formatTimecode(parseTimecode(song.startTimecode, song) + frameAt(time, song.rate), song);
}

/** Full-width digits and colons, as an IME types them, become plain; eight bare digits, a timecode. */
function tidy(text: string): string {
  const plain = text.normalize('NFKC').replaceAll('−', '-').trim().toLowerCase();
  if (/^\d{7,8}$/.test(plain)) return plain.padStart(8, '0').replace(/(..)(?!$)/g, '$1:');
  return TIMECODE.test(plain) ? plain : plain.replace(/(\d),(\d)/, '$1.$2');
}

const AMOUNT = String.raw`(\d{1,8}(?:\.\d*)?|\.\d+)\s*`;
const SECONDS = '(?:s|secs?|seconds?|秒)';
const spelling = (pattern: string): RegExp => new RegExp(`^${pattern}$`);

/** Each with the seconds that one of each of its numbers stands for. */
const CLOCK_SPELLINGS: readonly [RegExp, ...number[]][] = [
  [spelling(`${AMOUNT}${SECONDS}?`), 1],
  [spelling(`${AMOUNT}(?:ms|毫秒)`), 0.001],
  [spelling(`${AMOUNT}(?:m|mins?|minutes?|分钟?)\\s*(?:${AMOUNT}${SECONDS}?)?`), 60, 1],
  [/^(\d{1,4}):([0-5]\d(?:\.\d+)?)$/, 60, 1],
];
const IN_FRAMES = /^(\d{1,8})\s*(?:f|fr|frames?|帧)$/;
const IN_BEATS = spelling(`${AMOUNT}(?:beats?|拍)`);
const IN_BARS = spelling(`${AMOUNT}(?:bars?|小节)`);
const AT_BAR = /^(?:bar|b|第)\s*(\d{1,5})(?:\s*[.:|]\s*(\d{1,2}))?\s*(?:小节)?$/;

function readDuration(spelled: string, song: Timebase, text: string): Ticks {
  if (/^0*[1-9]\d*$/.test(spelled)) {
    throw new Refusal(`"${text}" could be seconds or frames; write ${spelled}s or ${spelled}f`);
  }
  const inFrames = IN_FRAMES.exec(spelled);
  if (inFrames) return frames(Number(inFrames[1]), song.rate);
  if (TIMECODE.test(spelled)) return frames(parseTimecode(spelled, song), song.rate);
  for (const [pattern, ...units] of CLOCK_SPELLINGS) {
    const match = pattern.exec(spelled);
    if (match) return seconds(units.reduce((sum, unit, i) => sum + unit * Number(match[i + 1] ?? 0), 0));
  }
  throw new Refusal(`"${text}" is not a time; write 12.5s, 300f or a timecode such as 01:00:12:15`);
}

/**
 * Reads a distance from `from`, which may be negative: `12.5s`, `-3f`, `1:05.5`, `500ms`, `+1 beat`,
 * `2 bars`. From a frame that stands for a beat, beats count from the beat itself, so nudges don't drift.
 */
export function parseOffset(text: string, song: Timebase & Musical, from = 0): Ticks {
  const [, sign, spelled = ''] = /^([+-]?)\s*(.*)$/s.exec(tidy(text)) ?? [];
  const direction = sign === '-' ? -1 : 1;
  const [beats, bars] = [IN_BEATS.exec(spelled)?.[1], IN_BARS.exec(spelled)?.[1]];
  const { tempo } = song;
  if (!tempo || (beats ?? bars) === undefined) return ticks(direction * readDuration(spelled, song, text));
  const nearest = timeOfBeat(tempo, Math.round(beatAt(tempo, from)));
  const base = Math.abs(nearest - from) <= frames(1, song.rate) / 2 ? nearest : from;
  const to = beats
    ? timeOfBeat(tempo, beatAt(tempo, base) + direction * Number(beats))
    : timeOfBar(tempo, barAt(tempo, base) + direction * Number(bars));
  return ticks(to - from);
}

/** Reads a length, in any spelling of `parseOffset` but a negative one. */
export function parseDuration(text: string, song: Timebase & Musical, from = 0): Ticks {
  if (tidy(text).startsWith('-')) throw new Refusal(`"${text}" is not a time; it can't be negative`);
  return parseOffset(text, song, from);
}

/** Reads a position in a song: a duration from its start, one of its timecodes, or `bar 17.3`. */
export function parseTime(text: string, song: SongTimebase & Musical): Ticks {
  const spelled = tidy(text);
  const atBar = AT_BAR.exec(spelled);
  if (atBar && song.tempo) {
    const [bar, beat] = [Number(atBar[1]) - 1, Number(atBar[2] ?? 1) - 1];
    const { beatsPerBar } = tempoAt(song.tempo, timeOfBar(song.tempo, bar));
    if (bar < 0 || beat < 0 || beat >= beatsPerBar) {
      throw new Refusal(`There is no ${text}; bars count from 1, and this one has ${beatsPerBar} beats`);
    }
    return timeOfBar(song.tempo, bar + beat / beatsPerBar);
  }
  if (/^\d{1,2}:\d\d:\d\d$/.test(spelled)) {
    throw new Refusal(`"${text}" may or may not end in frames; write all of HH:MM:SS:FF`);
  }
  if (!TIMECODE.test(spelled)) return parseDuration(text, song);
  const frame = parseTimecode(spelled, song) - parseTimecode(song.startTimecode, song);
  if (frame < 0) throw new Refusal(`${text} is before the song, which starts at ${song.startTimecode}`);
  return frames(frame, song.rate);
}
