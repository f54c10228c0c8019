import { formatTimecode, frames, type ImportContext, type Rate, type Timebase } from '@sequoia/sdk';
import type { Entry } from './entry';
import type { Time } from './times';

const SONG_RATES: readonly Rate[] = [
  ...[24, 25, 30, 48, 50, 60].map((num) => ({ num, den: 1 })),
  ...[24_000, 30_000, 60_000].map((num) => ({ num, den: 1001 })),
];

const fps = ({ num, den }: Rate): number => num / den;
const spelled = (rate: number): number => Number(rate.toFixed(3));
const isMultiple = (a: number, b: number): boolean => Math.abs(a / b - Math.round(a / b)) < 1e-9;
/** Others count seconds, milliseconds or samples. */
const isFrameRate = (rate: number): boolean => rate > 5 && rate <= 240;

/** 15 fps is on the frames of 30. 120 fps has those of 60. */
function songRateFor(rate: number): Rate | undefined {
  return (
    SONG_RATES.find((one) => isMultiple(fps(one), rate)) ??
    SONG_RATES.findLast((one) => isMultiple(rate, fps(one)))
  );
}

/** A clip may count at its media's rate, so the start says best what the timeline's is, unless it is a bare zero. */
function ownRate(start: Time | undefined, rates: ReadonlyMap<number, number>): number | undefined {
  if (start && isFrameRate(start.rate) && (start.ticks !== 0 || rates.has(start.rate))) return start.rate;
  const commonest = [...rates].sort(([a, ofA], [b, ofB]) => ofB - ofA || b - a).map(([rate]) => rate);
  return [...commonest, start?.rate ?? 0].find(isFrameRate);
}

/** The format has no field for it. */
function statedDropFrame(timeline: Entry): boolean | undefined {
  const own = timeline.peek('metadata', 'sequoia', 'dropFrame');
  if (typeof own === 'boolean') return own;
  const format = timeline.peekText('metadata', 'fcp_xml', 'timecode', 'displayformat');
  return format ? format === 'DF' : undefined;
}

function askDropFrame(rate: Rate, origin: number, { song, ask, note }: ImportContext): boolean {
  const frame = Math.round(origin / frames(1, rate));
  const onTheMinute = frame > 0 && formatTimecode(frame, { rate, dropFrame: true }).endsWith(':00;00');
  // A song that is already at this rate has had its numbering chosen, as by `--rate`.
  const likely = fps(song.rate) === fps(rate) ? song.dropFrame : onTheMinute;
  const answer = ask({
    id: 'timecode',
    title: 'Timecode',
    choices: [
      { value: 'ndf', label: 'Non-drop-frame' },
      { value: 'df', label: 'Drop-frame' },
    ],
    assumed: likely ? 'df' : 'ndf',
  });
  note(
    answer === 'df'
      ? 'It does not say how its frames are numbered, and was read as drop-frame'
      : 'It does not say how its frames are numbered, and was read as non-drop-frame',
  );
  return answer === 'df';
}

interface Clues {
  timeline: Entry;
  start: Time | undefined;
  /** The timecode of the song's start, in ticks. */
  origin: number;
  /** How many video items have each rate. */
  rates: ReadonlyMap<number, number>;
}

export function chooseTimebase({ timeline, start, origin, rates }: Clues, context: ImportContext): Timebase {
  const { song, emptySong, note } = context;
  const own = ownRate(start, rates);
  const rate = own === undefined ? undefined : songRateFor(own);
  if (!rate) return context.askRate({ why: 'Its times are at no frame rate that a song can have' });
  const others = [...rates.keys()].filter((one) => one !== fps(rate)).slice(0, 8);
  if (others.length > 0)
    note(`Times at ${others.map(spelled).join(', ')} fps are on the nearest frame at ${spelled(fps(rate))}`);
  if (rate.den === 1 || rate.num === 24_000) return { rate, dropFrame: false };
  const stated = statedDropFrame(timeline);
  return { rate, dropFrame: stated ?? (emptySong ? askDropFrame(rate, origin, context) : song.dropFrame) };
}
