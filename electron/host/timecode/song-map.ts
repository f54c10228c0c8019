import { frames, type Sequence, type Show, seconds, TICKS_PER_SECOND } from '@sequoia/sdk';
import { ltcTimebase, timecodeAt } from '@sequoia/sdk/internal';
import { countOf, framesBetween, type Numbering } from './numbering';

/** A song is stood by on from this long before its start, even in the hour before its own. */
const LEAD_IN = seconds(5 * 60);

export interface Place {
  song: Sequence;
  /** Negative before the song, and beyond its length after it. */
  position: number;
  /** How far one incoming frame moves the playhead. */
  frameLength: number;
}

const labelsOf = ({ rate }: Pick<Sequence, 'rate'>): number => Math.round(rate.num / rate.den);

/** The numbering of the LTC that suits a song: at 48, 50 and 60 fps, that is of half the rate. */
export function numberingFor(song: Sequence): Numbering {
  return { fps: labelsOf(ltcTimebase(song) ?? song), dropFrame: song.dropFrame };
}

function startOf(song: Sequence, numbering: Numbering): number {
  const [hours = 0, minutes = 0, seconds = 0, frame = 0] = timecodeAt(song, 0).split(/[:;]/).map(Number);
  return countOf({ hours, minutes, seconds, frames: (frame * numbering.fps) / labelsOf(song) }, numbering);
}

/** A source at another rate still starts a song at its label, and then runs it in real time. */
function placeIn(song: Sequence, count: number, numbering: Numbering): Place {
  const { fps, dropFrame } = numbering;
  const start = startOf(song, numbering);
  const frameLength =
    numberingFor(song).fps === fps
      ? frames(labelsOf(song) / fps, song.rate)
      : (TICKS_PER_SECOND / fps) * (dropFrame ? 1.001 : 1);
  return { song, position: framesBetween(start, count, numbering) * frameLength, frameLength };
}

const running = ({ songs }: Show): Sequence[] => songs.filter(({ spare }) => !spare);

/**
 * The song that an incoming time selects. Of those that contain it, the one that began last; or else the nearest
 * of those in its hour or about to start. `current` wins a tie.
 */
export function placeOf(show: Show, count: number, numbering: Numbering, current: string): Place | undefined {
  const hour = countOf({ hours: 1, minutes: 0, seconds: 0, frames: 0 }, numbering);
  const intoHour = count - Math.floor(count / hour) * hour;
  const away = ({ song, position }: Place): number => Math.max(0, -position, position + 1 - song.length);
  const near = (place: Place): boolean =>
    place.position < 0
      ? away(place) < Math.max(LEAD_IN, (hour - intoHour - 0.5) * place.frameLength)
      : away(place) < Math.max(seconds(1), intoHour * place.frameLength);
  const rank = ({ song }: Place): number => (song.id === current ? 0 : 1);
  return running(show)
    .map((song) => placeIn(song, count, numbering))
    .filter(near)
    .sort((a, b) => away(a) - away(b) || a.position - b.position || rank(a) - rank(b))[0];
}

/** A message for each song that begins before another has ended, so that timecode can't play both in full. */
export function clashesIn(show: Show): string[] {
  const songs = running(show);
  return songs.flatMap((song, i) => {
    const start = timecodeAt(song, 0);
    const other = songs.find((one, j) => {
      const numbering = numberingFor(one);
      const { position } = placeIn(one, startOf(song, numbering), numbering);
      return position === 0 ? j < i : position > 0 && position < one.length;
    });
    return other ? `"${song.name}" starts at ${start}, which is within the timecode of "${other.name}"` : [];
  });
}
