import { Filter } from './filter';
import { Noise } from './noise';
import { fadeOut, SAMPLE_RATE, type Sound, silence } from './sound';

interface Oscillator {
  /** A square is two sawtooths half a cycle apart, and sounds hollow. */
  wave: 'saw' | 'square' | 'sine';
  level: number;
  /** Offset from the played note; fractions detune. */
  semitones?: number;
  /** -1 is left, 1 is right. */
  pan?: number;
}

/** A subtractive voice: oscillators into a swept low-pass filter and an envelope. Times are in seconds. */
export interface Patch {
  oscillators: readonly Oscillator[];
  /** The cutoff starts at `from` Hz and settles at `to` Hz. */
  filter: { from: number; to: number; decay: number; resonance: number };
  envelope: { attack: number; decay: number; sustain: number; release: number };
  /** Depth in semitones. It fades in, so only long notes waver, as a singer's do. */
  vibrato?: number;
}

/** Pitch and cutoff move slowly enough to be updated once per this many frames. */
const CONTROL_FRAMES = 32;

const framesOf = (patch: Patch, seconds: number): number =>
  Math.round((seconds + patch.envelope.release) * SAMPLE_RATE);

/** The oscillators alone, on MIDI `pitches` together. It serves any note of up to `seconds`. */
export function oscillate(patch: Patch, pitches: readonly number[], seconds: number): Sound {
  const sound = silence(framesOf(patch, seconds));
  // Detuned oscillators that all start in phase make a spike and then a flanging sweep.
  const phases = new Noise(7);
  for (const pitch of pitches) {
    for (const oscillator of patch.oscillators) {
      const phase = oscillator.pan ? Math.abs(phases.next()) % 1 : 0;
      addOscillator(sound, oscillator, pitch, phase, patch.vibrato ?? 0);
    }
  }
  return sound;
}

/** Makes a note of `seconds` plus the release from what `oscillate` gave. `brightness` scales the cutoff. */
export function articulate(tone: Sound, patch: Patch, seconds: number, brightness: number): Sound {
  const frames = framesOf(patch, seconds);
  const sound = { left: tone.left.slice(0, frames), right: tone.right.slice(0, frames) };
  for (const channel of [sound.left, sound.right]) {
    shape(channel, patch, brightness);
    fadeOut(channel, patch.envelope.release);
  }
  return sound;
}

function addOscillator(
  { left, right }: Sound,
  { wave, level, semitones = 0, pan = 0 }: Oscillator,
  pitch: number,
  startPhase: number,
  vibrato: number,
): void {
  const leftGain = level * Math.sqrt((1 - pan) / 2);
  const rightGain = level * Math.sqrt((1 + pan) / 2);
  const steadyIncrement = (440 * 2 ** ((pitch + semitones - 69) / 12)) / SAMPLE_RATE;
  const isSine = wave === 'sine';
  const isSquare = wave === 'square';
  let phase = startPhase;
  for (let start = 0; start < left.length; start += CONTROL_FRAMES) {
    const increment = steadyIncrement * vibratoRatio(vibrato, start / SAMPLE_RATE);
    const end = Math.min(start + CONTROL_FRAMES, left.length);
    for (let frame = start; frame < end; frame++) {
      let value = isSine ? Math.sin(2 * Math.PI * phase) : sawtooth(phase, increment);
      if (isSquare) value -= sawtooth(phase < 0.5 ? phase + 0.5 : phase - 0.5, increment);
      left[frame] = (left[frame] ?? 0) + value * leftGain;
      right[frame] = (right[frame] ?? 0) + value * rightGain;
      phase += increment;
      if (phase >= 1) phase -= 1;
    }
  }
}

function vibratoRatio(semitones: number, time: number): number {
  if (semitones === 0) return 1;
  const depth = semitones * Math.min(1, (time / 0.4) ** 2);
  return Math.exp((Math.LN2 * depth * Math.sin(2 * Math.PI * 5.6 * time)) / 12);
}

/**
 * A falling ramp, so that its fundamental is in phase with the sine's and the two add up.
 * The jump is rounded off (polyBLEP) to keep aliasing out of high notes.
 */
function sawtooth(phase: number, increment: number): number {
  const ramp = 1 - 2 * phase;
  if (phase < increment) return ramp - (1 - phase / increment) ** 2;
  if (phase > 1 - increment) return ramp + (1 + (phase - 1) / increment) ** 2;
  return ramp;
}

function shape(samples: Float32Array, { filter, envelope }: Patch, brightness: number): void {
  const lowPass = new Filter(filter.from, filter.resonance);
  const attackFrames = envelope.attack * SAMPLE_RATE;
  const decayPerFrame = Math.exp(-1 / (envelope.decay * SAMPLE_RATE));
  let aboveSustain = 1 - envelope.sustain;
  for (let frame = 0; frame < samples.length; frame++) {
    if (frame % CONTROL_FRAMES === 0) {
      const sweep = Math.exp(-frame / (filter.decay * SAMPLE_RATE));
      lowPass.tune(brightness * (filter.to + (filter.from - filter.to) * sweep));
    }
    const level = Math.min(1, frame / attackFrames) * (envelope.sustain + aboveSustain);
    samples[frame] = lowPass.lowPass(samples[frame] ?? 0) * level;
    aboveSustain *= decayPerFrame;
  }
}
