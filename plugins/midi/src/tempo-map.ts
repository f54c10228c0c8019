import { type Sequence, TICKS_PER_SECOND, ticks } from '@sequoia/sdk';
import { listOf, type Note } from './notes';
import { FIRST_TEMPO, type Metre, type Score, type Tempo } from './read-score';

type Change = Sequence['tempo'][number];

const [SLOWEST, FASTEST, MOST_BEATS] = [10, 1000, 32];
/** Of a bar: less than this is rounding. */
const HAIR = 1e-7;
/** How far, in all, the use of round tempos may move a beat from where the file has it. */
const LEEWAY_SECONDS = 0.0004;

/** From a place in quarter notes on, bars have this `length` in quarter notes, and this many beats. */
interface Bars {
  quarters: number;
  length: number;
  beats: number;
}

/** A time signature begins a bar. The song counts on through a change, so a bar that one cuts short gets its own metre. */
function barsOf(metres: readonly Metre[], note: Note): Bars[] {
  const all: Bars[] = [];
  const cut: string[] = [];
  let bars: Bars = { quarters: 0, length: 4, beats: 4 };
  for (const { quarters, seconds, numerator, denominator } of metres) {
    const count = (quarters - bars.quarters) / bars.length;
    const part = count - Math.floor(count + HAIR);
    all.push(bars);
    if (part > HAIR) {
      const length = part * bars.length;
      all.push({ quarters: quarters - length, length, beats: Math.max(1, Math.round(part * bars.beats)) });
      cut.push(seconds.toFixed(2));
    }
    bars = { quarters, length: (4 * numerator) / denominator, beats: numerator };
  }
  if (cut.length > 0) note(`A time signature comes in mid-bar, and cuts that bar short, at ${listOf(cut)} s`);
  return [...all, bars];
}

/** The written number of beats if the song can have it at this speed, or else the nearest that it can: a simple multiple for choice. */
function beatsIn(barSeconds: number, written: number): number {
  const fewest = Math.max(1, Math.ceil((SLOWEST * barSeconds) / 60));
  const most = Math.min(MOST_BEATS, Math.floor((FASTEST * barSeconds) / 60));
  const fits = (beats: number): boolean => Number.isInteger(beats) && beats >= fewest && beats <= most;
  const simple = [1, 1 / 2, 1 / 3, 1 / 4, 2, 4].map((factor) => written * factor).find(fits);
  return simple ?? Math.max(1, Math.min(most, Math.max(fewest, written)));
}

/** A stretch with one tempo and one metre. */
interface Stretch extends Bars {
  microseconds: number;
}

function stretchesOf(tempos: readonly Tempo[], bars: readonly Bars[]): Stretch[] {
  const stretches: Stretch[] = [];
  let now: Stretch = { quarters: 0, length: 4, beats: 4, microseconds: FIRST_TEMPO.microseconds };
  for (const change of [...bars, ...tempos].sort((a, b) => a.quarters - b.quarters)) {
    const next = { ...now, ...change };
    if (next.microseconds === now.microseconds && next.length === now.length && next.beats === now.beats)
      continue;
    if (next.quarters > now.quarters) stretches.push(now);
    now = next;
  }
  return [...stretches, now];
}

/** The file's tempos and time signatures as the song's map. A beat is the time signature's own note, as in a sequencer. */
export function tempoMapOf({ tempos, metres, end }: Score, note: Note): Sequence['tempo'] {
  const stretches = stretchesOf(tempos, barsOf(metres, note));
  const map: Change[] = [];
  const recounted: string[] = [];
  // `due` is the next change's time before rounding. What rounding moves it by is made up for at the next one.
  let [due, drift, barBefore] = [0, 0, 0];
  for (const [i, { quarters, length, beats, microseconds }] of stretches.entries()) {
    const count = (stretches[i + 1]?.quarters ?? end.quarters) - quarters;
    // A file has whole microseconds, and so is a little off a tempo such as 144.
    const round = 60e6 / (Math.round(60e8 / microseconds) / 100);
    const moved = drift + (count * (round - microseconds)) / 1e6;
    const useRound = Math.abs(round - microseconds) < 3 && Math.abs(moved) < LEEWAY_SECONDS;
    if (useRound) drift = moved;
    const barSeconds = (length * (useRound ? round : microseconds)) / 1e6;
    const beatsPerBar = beatsIn(barSeconds, beats);
    const wanted = Number(((60 * beatsPerBar) / barSeconds).toPrecision(13));
    const change = { at: ticks(due), bpm: Math.min(FASTEST, Math.max(SLOWEST, wanted)), beatsPerBar };
    if (change.bpm !== wanted || beatsPerBar !== beats) recounted.push((due / TICKS_PER_SECOND).toFixed(2));
    const bar = barSeconds * TICKS_PER_SECOND;
    // Bar lines must fall on the changes exactly, so the debt is in bars, unless a leap in tempo would magnify it.
    const owed = (due - change.at) * (bar < 8 * barBefore ? bar / barBefore : 1);
    due = Math.max(change.at, change.at + owed + (count / length) * bar);
    barBefore = bar;
    while ((map.at(-1)?.at ?? -1) >= change.at) map.pop();
    const last = map.at(-1);
    if (last?.bpm !== change.bpm || last.beatsPerBar !== beatsPerBar) map.push(change);
  }
  const others = new Set(
    metres.flatMap(({ numerator, denominator }) => (denominator === 4 ? [] : `${numerator}/${denominator}`)),
  );
  if (others.size > 0)
    note(
      `In ${listOf([...others])} the beat is not a quarter note, so the bpm differs from the sequencer's; the bars are the same`,
    );
  if (recounted.length > 0)
    note(
      `A song has ${SLOWEST} to ${FASTEST} bpm and up to ${MOST_BEATS} beats in a bar, so beats are counted differently at ${listOf(recounted)} s`,
    );
  return map as Sequence['tempo'];
}
