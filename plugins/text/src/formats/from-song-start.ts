import { type ImportContext, type Sequence, toSeconds } from '@sequoia/sdk';
import { clockOf, type LyricCue } from './cue';

const HOUR = 3600;

/** The song's start timecode, read as a clock. */
function startOf({ startTimecode, rate }: Sequence): number {
  const [hours = 0, minutes = 0, seconds = 0, frame = 0] = startTimecode.split(/\D/).map(Number);
  return hours * HOUR + minutes * 60 + seconds + (frame * rate.den) / rate.num;
}

/** An editor may write its timeline's timecode, which usually starts at 01:00:00 or 10:00:00. `cues` are in time order. */
export function fromSongStart(cues: LyricCue[], { song, ask, note }: ImportContext): LyricCue[] {
  const first = cues[0]?.seconds ?? 0;
  if (first < HOUR) return cues;
  const own = startOf(song);
  const origin = first >= own && first - own < HOUR ? own : Math.floor(first / HOUR) * HOUR;
  const answer = ask({
    id: 'times',
    title: 'Its times count from',
    choices: [
      { value: 'timecode', label: clockOf(origin) },
      { value: 'zero', label: clockOf(0) },
    ],
    assumed: first < toSeconds(song.length) ? 'zero' : 'timecode',
  });
  if (answer === 'zero') return cues;
  note(`Its times look like timecode, so ${clockOf(origin)} was taken as the start of the song`);
  return cues.map((cue) => ({ ...cue, seconds: cue.seconds - origin, end: cue.end - origin }));
}
