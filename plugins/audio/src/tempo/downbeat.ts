import { dot } from './pulse';
import { between, indexOfLargest, type Signal, secondsOf, sum } from './signal';
import type { Work } from './slices';
import { Spectrum } from './spectrum';

interface Beat {
  time: number;
  level: number;
  bass: number;
  /** The strength of each of the twelve notes. */
  notes: Float32Array;
}

const BASS_HZ = 160;
const HIGHEST_NOTE_HZ = 1000;
/** Most songs start on a downbeat. That settles it where accents and chords say little. */
const OPENING_BONUS = 0.15;

function* describeBeats(sound: Signal, period: number, phase: number): Work<Beat[]> {
  const [short, long] = [new Spectrum(1024), new Spectrum(4096)];
  const beats: Beat[] = [];
  // A beat that seems to come just before the sound does is the one it starts on.
  for (let time = ((phase + period + 0.02) % period) - 0.02; time < secondsOf(sound); time += period) {
    const attack = short.around(sound.values, Math.round((time + 0.025) * sound.rate));
    const bass = sum(attack.subarray(1, Math.round((BASS_HZ * short.size) / sound.rate)));
    const held = long.around(sound.values, Math.round((time + period / 2) * sound.rate));
    const notes = new Float32Array(12);
    const hz = sound.rate / long.size;
    for (let bin = Math.round(BASS_HZ / 2 / hz); bin < HIGHEST_NOTE_HZ / hz; bin++) {
      const note = Math.round(12 * Math.log2((bin * hz) / 27.5)) % 12;
      notes[note] = (notes[note] as number) + (held[bin] as number) ** 2;
    }
    const samples = between(sound, time, time + period / 4);
    const level = Math.sqrt(dot(samples, samples) / (samples.length || 1));
    beats.push({ time, level, bass, notes: notes.map(Math.sqrt) });
    yield;
  }
  return beats;
}

/** From 0 to 1, how far the notes of the two beats from `i` differ from those of the two before. */
function chordChange(beats: readonly Beat[], i: number): number {
  const pair = (first: number): Float32Array | undefined =>
    beats[first]?.notes.map((value, note) => value + (beats[first + 1]?.notes[note] ?? 0));
  const [before, after] = [pair(i - 2), pair(i)];
  const scale = before && after ? Math.sqrt(dot(before, before) * dot(after, after)) : 0;
  return before && after && scale > 0 ? 1 - dot(before, after) / scale : 0;
}

/** In multiples of the mean. `floor` keeps differences that are too small to hear from counting. */
function relative(values: Float32Array, floor: number): Float32Array {
  const mean = sum(values) / values.length + floor;
  return values.map((value) => value / mean);
}

/** The mean accent on each beat of the bar. */
function barProfile(accents: Float32Array, beatsPerBar: number): Float32Array {
  return Float32Array.from({ length: beatsPerBar }, (_, place) => {
    const own = accents.filter((_, i) => i % beatsPerBar === place);
    return sum(own) / (own.length || 1);
  });
}

const contrast = (profile: Float32Array): number => Math.max(...profile) - sum(profile) / profile.length;

/** Bars begin where the bass is heaviest and the chords change. Only three and four beats are told apart. */
export function* firstDownbeat(
  sound: Signal,
  bpm: number,
  phase: number,
): Work<{ downbeat: number; beatsPerBar: number }> {
  const all = yield* describeBeats(sound, 60 / bpm, phase);
  const loudest = Math.max(...all.map(({ level }) => level));
  const beats = all.slice(all.findIndex(({ level }) => level >= loudest / 30));
  const changes = new Float32Array(beats.length);
  for (let i = 0; i < beats.length; i++) {
    changes[i] = chordChange(beats, i);
    yield;
  }
  const bass = relative(
    Float32Array.from(beats, (beat) => beat.bass),
    loudest / 20,
  );
  const accents = relative(changes, 0.02).map((change, i) => change + (bass[i] as number));
  const [three, four] = [barProfile(accents, 3), barProfile(accents, 4)];
  const bar = contrast(three) > 1.5 * contrast(four) + OPENING_BONUS ? three : four;
  const first = indexOfLargest(bar.map((accent, place) => accent + (place === 0 ? OPENING_BONUS : 0)));
  return { downbeat: Math.max(0, beats[first]?.time ?? phase), beatsPerBar: bar.length };
}
