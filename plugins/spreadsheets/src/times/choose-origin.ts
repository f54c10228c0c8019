import {
  formatTimecode,
  frameAt,
  frames,
  type ImportContext,
  parseTimecode,
  seconds,
  type Timebase,
} from '@sequoia/sdk';

/** A first shot within this many seconds of a whole hour is taken to follow a lead-in. */
const NEAR_THE_HOUR = 180;

/** Seconds on the clock's face. */
const faceOf = (label: string): number =>
  label
    .split(/[:;]/)
    .slice(0, 3)
    .reduce((sum, field) => sum * 60 + Number(field), 0);

export interface Origin {
  at: number;
  /** Absent if it is the song's own start. */
  timecode?: string;
}

/**
 * What timecodes count from, given the earliest and the middle one. With no timebase they are times on a clock, such as 19:30:05.
 * It is the song's own start if they begin inside the song; or else the whole hour, if that is just before.
 */
export function chooseOrigin(
  first: number,
  middle: number,
  timebase: Timebase | undefined,
  { song, emptySong, ask, note }: ImportContext,
): Origin {
  const counted = timebase ?? { rate: { num: 1, den: 1 }, dropFrame: false };
  const timeOf = (label: string): number => {
    if (!timebase) return seconds(faceOf(label));
    try {
      return frames(parseTimecode(label, timebase), timebase.rate);
    } catch {
      return Number.NaN;
    }
  };
  const shot = formatTimecode(frameAt(first, counted.rate), counted);
  const hour = formatTimecode(parseTimecode(`${shot.slice(0, 2)}:00:00:00`, counted), counted);
  const own = timeOf(song.startTimecode);
  // A list for a song in use may open with a shot or two of pre-roll.
  const inside = (emptySong ? first : middle) >= own && first < own + song.length;
  const options = [
    ...(inside ? [{ value: 'song', label: `The song's start, ${song.startTimecode}`, at: own }] : []),
    { value: 'hour', label: `The whole hour, ${hour}`, at: timeOf(hour), timecode: hour },
    { value: 'first', label: `The first shot, ${shot}`, at: timeOf(shot), timecode: shot },
  ];
  const near = first - timeOf(hour) < Math.max(seconds(NEAR_THE_HOUR), emptySong ? 0 : song.length);
  const assumed = inside ? 'song' : near ? 'hour' : 'first';
  const choices = options.map(({ value, label }) => ({ value, label }));
  const open = options.some(({ at }) => at !== first);
  const answer = open ? ask({ id: 'origin', title: 'Timecodes count from', choices, assumed }) : assumed;
  const origin: Origin = options.find(({ value }) => value === answer) ?? { at: first };
  if (origin.at > first) note(`What comes before the song starts, at ${song.startTimecode}, was cut off`);
  if (!emptySong && !inside)
    note(`The timecodes are outside the song, so ${origin.timecode} was taken for the song's start`);
  return origin;
}
