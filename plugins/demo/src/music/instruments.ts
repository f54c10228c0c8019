import type { Strip } from './mixer';
import type { Patch } from './synth';

export interface Instrument {
  patch: Patch;
  strip: Strip;
}

export type InstrumentName =
  'lead' | 'voice' | 'bell' | 'arp' | 'pad' | 'stab' | 'bass' | 'funkBass' | 'guitar' | 'strings' | 'brass';

export const INSTRUMENTS: Record<InstrumentName, Instrument> = {
  lead: {
    patch: {
      oscillators: [
        { wave: 'saw', level: 1 },
        { wave: 'saw', level: 0.5, semitones: -0.09, pan: -0.5 },
        { wave: 'saw', level: 0.5, semitones: 0.1, pan: 0.5 },
        { wave: 'saw', level: 0.4, semitones: 0.19, pan: -1 },
        { wave: 'saw', level: 0.4, semitones: -0.2, pan: 1 },
        { wave: 'square', level: 0.45, semitones: -12 },
      ],
      filter: { from: 11_000, to: 4200, decay: 0.16, resonance: 0.9 },
      envelope: { attack: 0.004, decay: 0.2, sustain: 0.7, release: 0.1 },
      vibrato: 0.18,
    },
    strip: { gain: 0.27, pump: 0.3, reverb: 0.3, echo: 0.3 },
  },
  // Stands in for the singer in the verses.
  voice: {
    patch: {
      oscillators: [
        { wave: 'square', level: 0.8 },
        { wave: 'saw', level: 0.3, semitones: -0.06, pan: -0.7 },
        { wave: 'saw', level: 0.3, semitones: 0.07, pan: 0.7 },
      ],
      filter: { from: 3400, to: 1300, decay: 0.14, resonance: 1.2 },
      envelope: { attack: 0.012, decay: 0.3, sustain: 0.55, release: 0.12 },
      vibrato: 0.22,
    },
    strip: { gain: 0.14, pump: 0.15, reverb: 0.35, echo: 0.35 },
  },
  bell: {
    patch: {
      oscillators: [
        { wave: 'sine', level: 1 },
        { wave: 'sine', level: 0.4, semitones: 12.04, pan: -0.6 },
        { wave: 'sine', level: 0.25, semitones: 19.02, pan: 0.6 },
        { wave: 'sine', level: 0.2, semitones: 24 },
      ],
      filter: { from: 12_000, to: 1800, decay: 0.1, resonance: 0.7 },
      envelope: { attack: 0.002, decay: 0.28, sustain: 0, release: 0.35 },
    },
    strip: { gain: 0.17, pump: 0.1, reverb: 0.5, echo: 0.45 },
  },
  arp: {
    patch: {
      oscillators: [
        { wave: 'saw', level: 0.8, semitones: -0.05, pan: -0.8 },
        { wave: 'square', level: 0.55, semitones: 0.05, pan: 0.8 },
      ],
      filter: { from: 8000, to: 900, decay: 0.045, resonance: 1.6 },
      envelope: { attack: 0.002, decay: 0.09, sustain: 0, release: 0.08 },
    },
    strip: { gain: 0.25, pump: 0.5, reverb: 0.25, echo: 0.4 },
  },
  pad: {
    patch: {
      oscillators: [
        { wave: 'saw', level: 1, semitones: -0.08, pan: -0.8 },
        { wave: 'saw', level: 1, semitones: 0.09, pan: 0.8 },
      ],
      filter: { from: 1500, to: 3600, decay: 0.6, resonance: 0.8 },
      envelope: { attack: 0.08, decay: 1, sustain: 1, release: 0.3 },
    },
    strip: { gain: 0.08, pump: 0.85, reverb: 0.45 },
  },
  stab: {
    patch: {
      oscillators: [
        { wave: 'saw', level: 0.8, semitones: 0.14, pan: -0.7 },
        { wave: 'saw', level: 0.8, semitones: -0.13, pan: 0.7 },
        { wave: 'saw', level: 0.5, semitones: 11.9, pan: -1 },
        { wave: 'saw', level: 0.5, semitones: 12.11, pan: 1 },
      ],
      filter: { from: 12_000, to: 2600, decay: 0.13, resonance: 0.9 },
      envelope: { attack: 0.003, decay: 0.22, sustain: 0.3, release: 0.09 },
    },
    strip: { gain: 0.11, pump: 0.55, reverb: 0.35 },
  },
  // The sine carries the weight; the upper octave keeps the line audible on laptop speakers.
  bass: {
    patch: {
      oscillators: [
        { wave: 'sine', level: 0.55 },
        { wave: 'saw', level: 0.7 },
        { wave: 'saw', level: 0.4, semitones: 12 },
      ],
      filter: { from: 2600, to: 420, decay: 0.07, resonance: 1.3 },
      envelope: { attack: 0.003, decay: 0.15, sustain: 0.7, release: 0.03 },
    },
    strip: { gain: 0.4, pump: 0.85 },
  },
  // Plucked, and hardly ducked: the low note of each octave falls on the kick.
  funkBass: {
    patch: {
      oscillators: [
        { wave: 'sine', level: 0.6 },
        { wave: 'saw', level: 0.8 },
      ],
      filter: { from: 3000, to: 520, decay: 0.05, resonance: 1.8 },
      envelope: { attack: 0.003, decay: 0.12, sustain: 0.45, release: 0.03 },
    },
    strip: { gain: 0.42, pump: 0.55 },
  },
  guitar: {
    patch: {
      oscillators: [{ wave: 'square', level: 1, semitones: 12 }],
      filter: { from: 5200, to: 1500, decay: 0.03, resonance: 2 },
      envelope: { attack: 0.002, decay: 0.045, sustain: 0.1, release: 0.03 },
    },
    strip: { gain: 0.13, pan: -0.45, reverb: 0.15 },
  },
  strings: {
    patch: {
      oscillators: [
        { wave: 'saw', level: 0.7, semitones: -0.07, pan: -0.7 },
        { wave: 'saw', level: 0.7, semitones: 0.08, pan: 0.7 },
        { wave: 'saw', level: 0.5, semitones: -12.05, pan: 0.4 },
        { wave: 'saw', level: 0.5, semitones: -11.94, pan: -0.4 },
      ],
      filter: { from: 3200, to: 5600, decay: 0.08, resonance: 0.7 },
      envelope: { attack: 0.025, decay: 0.4, sustain: 0.85, release: 0.16 },
      vibrato: 0.2,
    },
    strip: { gain: 0.29, pump: 0.15, reverb: 0.5, echo: 0.1 },
  },
  brass: {
    patch: {
      oscillators: [
        { wave: 'saw', level: 1, semitones: -0.05, pan: -0.3 },
        { wave: 'saw', level: 1, semitones: 0.06, pan: 0.6 },
      ],
      filter: { from: 1100, to: 4800, decay: 0.03, resonance: 1.1 },
      envelope: { attack: 0.012, decay: 0.25, sustain: 0.5, release: 0.1 },
    },
    strip: { gain: 0.11, pump: 0.2, reverb: 0.35 },
  },
};
