import { Refusal } from '../refusal';
import { frameAt, frames } from './rate';
import { seconds, type Ticks } from './ticks';
import { formatTimecode, parseTimecode, TIMECODE, type Timebase } from './timecode';

/** What it takes to label a song's frames. A `Sequence` is one. */
export interface SongTimebase extends Timebase {
  startTimecode: string;
}

/** The timecode of the frame on screen at `time`, which counts from the song's start. */
export function timecodeAt(song: SongTimebase, time: number): string {
  return formatTimecode(parseTimecode(song.startTimecode, song) + frameAt(time, song.rate), song);
}

/** Reads a duration: `12.5s`, `300f` or `1:05.5`. */
export function parseDuration(text: string, song: Timebase): Ticks {
  const spelled = text.trim().toLowerCase();
  const inSeconds = /^(\d{1,6}(?:\.\d*)?|\.\d+)\s*s$/.exec(spelled);
  if (inSeconds) return seconds(Number(inSeconds[1]));
  const inFrames = /^(\d{1,8})\s*f$/.exec(spelled);
  if (inFrames) return frames(Number(inFrames[1]), song.rate);
  const inMinutes = /^(\d{1,4}):([0-5]\d(?:\.\d+)?)$/.exec(spelled);
  if (inMinutes) return seconds(Number(inMinutes[1]) * 60 + Number(inMinutes[2]));
  if (TIMECODE.test(spelled)) return frames(parseTimecode(spelled, song), song.rate);
  throw new Refusal(`"${text}" is not a time; write 12.5s, 300f or a timecode such as 01:00:12:15`);
}

/** Reads a position in a song: a duration from its start, or one of its timecodes. */
export function parseTime(text: string, song: SongTimebase): Ticks {
  if (!TIMECODE.test(text.trim())) return parseDuration(text, song);
  const frame = parseTimecode(text, song) - parseTimecode(song.startTimecode, song);
  if (frame < 0) throw new Refusal(`${text} is before the song, which starts at ${song.startTimecode}`);
  return frames(frame, song.rate);
}
