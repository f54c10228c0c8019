import { dot } from './pulse';
import { between, indexOfLargest, type Signal, secondsOf, sum } from './signal';
import type { Work } from './slices';

/** Places within a beat. Halves, thirds and quarters fall on one. */
const PLACES = 48;
const FASTEST_DOUBLED_BPM = 200;
/** A round tempo is taken if it parts from the measured one by no more than this over the whole sound. */
const ROUNDING_SECONDS = 0.012;
const PASSAGE_BEATS = 16;

/** Lays the beats of a stretch over one another: the sum of the onsets at each place within the beat. */
function fold({ values, rate }: Signal, bpm: number, from = 0, to = values.length): Float32Array {
  const profile = new Float32Array(PLACES);
  const step = (bpm / 60 / rate) * PLACES;
  for (let i = from; i < to; i++) {
    const whole = Math.floor(i * step);
    const share = (i * step - whole) * (values[i] as number);
    const [here, next] = [whole % PLACES, (whole + 1) % PLACES];
    profile[here] = (profile[here] as number) + (values[i] as number) - share;
    profile[next] = (profile[next] as number) + share;
  }
  // Smoothed, or a beat of a whole number of steps would heap up in a few places and seem sharper.
  const at = (place: number): number => profile[(place + PLACES) % PLACES] as number;
  return profile.map((value, place) => (at(place - 1) + 2 * value + at(place + 1)) / 4);
}

function* sharpestNear(onsets: Signal, bpm: number, reach: number, step: number): Work<number> {
  let best = { bpm, sharpness: 0 };
  for (let tried = bpm - reach; tried <= bpm + reach; tried += step) {
    const profile = fold(onsets, tried);
    const sharpness = dot(profile, profile);
    if (sharpness > best.sharpness) best = { bpm: tried, sharpness };
    yield;
  }
  return best.bpm;
}

/** Twice the tempo, where what falls midway between the beats is much like the beats themselves. */
function doubledIfEven(onsets: Signal, bpm: number): number {
  const profile = fold(onsets, bpm);
  const beat = indexOfLargest(profile);
  const midway = profile[(beat + PLACES / 2) % PLACES] as number;
  return bpm * 2 <= FASTEST_DOUBLED_BPM && midway > 0.7 * (profile[beat] as number) ? bpm * 2 : bpm;
}

/** The tempo near `rough` at which the beats of the whole sound line up best. */
export function* exactTempo(onsets: Signal, rough: number): Work<number> {
  /** The change of tempo that moves the last beat by a second. */
  const perSecond = rough / secondsOf(onsets);
  const near = yield* sharpestNear(onsets, rough, rough * 0.006, perSecond * 0.015);
  const bpm = doubledIfEven(onsets, yield* sharpestNear(onsets, near, perSecond * 0.02, perSecond * 0.0005));
  const fits = (round: number): boolean => Math.abs(round / bpm - 1) * secondsOf(onsets) <= ROUNDING_SECONDS;
  return [Math.round(bpm), Math.round(bpm * 2) / 2].find(fits) ?? Math.round(bpm * 10_000) / 10_000;
}

/** The share of the music, from 0 to 1, whose onsets fall where those of the rest do. */
export function* steadiness(onsets: Signal, bpm: number): Work<number> {
  const whole = fold(onsets, bpm);
  const { length } = onsets.values;
  const passages = Math.max(2, Math.round((secondsOf(onsets) * bpm) / 60 / PASSAGE_BEATS));
  let inStep = 0;
  let total = 0;
  for (let i = 0; i < passages; i++) {
    const [from, to] = [Math.floor((i * length) / passages), Math.floor(((i + 1) * length) / passages)];
    const own = fold(onsets, bpm, from, to);
    const rest = whole.map((value, place) => value - (own[place] as number));
    // A passage counts by its onsets, so that silence and held chords are not held against the song.
    const passage = onsets.values.subarray(from, to);
    const weight = dot(passage, passage);
    if (dot(own, rest) > 0.5 * Math.sqrt(dot(own, own) * dot(rest, rest))) inStep += weight;
    total += weight;
    yield;
  }
  return inStep / (total || 1);
}

/** The time of a beat near the start. The onsets say roughly where, and the sound's own attacks exactly. */
export function* beatPhase(sound: Signal, onsets: Signal, bpm: number): Work<number> {
  const period = 60 / bpm;
  const rough = (indexOfLargest(fold(onsets, bpm)) / PLACES) * period;
  const earliest = rough - 0.03;
  /** The mean beat's roughness by the millisecond, which an attack raises at once even in a low note. */
  const levels = new Float32Array(64);
  for (let start = earliest; start < secondsOf(sound); start += period) {
    for (let ms = 0; ms < levels.length; ms++) {
      const samples = between(sound, start + ms / 1000, start + (ms + 1) / 1000);
      let change = 0;
      for (let i = 1; i < samples.length; i++)
        change += Math.abs((samples[i] as number) - (samples[i - 1] as number));
      levels[ms] = (levels[ms] as number) + change / Math.max(1, samples.length - 1);
    }
    yield;
  }
  const rises = levels.map((_, ms) =>
    ms < 4 ? 0 : sum(levels.subarray(ms, ms + 4)) - sum(levels.subarray(ms - 4, ms)),
  );
  return earliest + indexOfLargest(rises) / 1000;
}
