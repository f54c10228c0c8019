import type { DrumName } from './drums';
import type { Form } from './form';
import type { InstrumentName } from './instruments';

/** The voicings sit under the melodies and move by small steps. */
export const CHORDS = {
  Am: { root: 'A1', voicing: 'A3 C4 E4 A4' },
  C: { root: 'C2', voicing: 'G3 C4 E4 G4' },
  Dm: { root: 'D2', voicing: 'A3 D4 F4 A4' },
  E: { root: 'E1', voicing: 'G#3 B3 E4 G#4' },
  Em: { root: 'E1', voicing: 'G3 B3 E4 G4' },
  F: { root: 'F1', voicing: 'A3 C4 F4 A4' },
  G: { root: 'G1', voicing: 'G3 B3 D4 G4' },
  A7: { root: 'A1', voicing: 'A3 C#4 E4 G4' },
  Bbmaj7: { root: 'A#1', voicing: 'A#3 D4 F4 A4' },
  Cmaj7: { root: 'C2', voicing: 'B3 C4 E4 G4' },
  Dm7: { root: 'D2', voicing: 'C4 D4 F4 A4' },
  G9: { root: 'G1', voicing: 'B3 D4 F4 A4' },
} as const;

/** One string per bar, in the forms of `notation.ts`. A list shorter than its section repeats. */
export type Bars = readonly string[];

/** One instrument's share of a section: a melody, or a rhythm played on each bar's chord. */
export interface Line {
  instrument: InstrumentName;
  /** The root jumps an octave on each beat's last sixteenth for `octaves`, and on its second eighth for `pump`. */
  plays: 'melody' | 'chord' | 'arpeggio' | 'root' | 'octaves' | 'pump';
  bars: Bars;
  level?: number;
  /** Semitones. */
  transpose?: number;
}

export interface Section {
  /** One per bar; a list shorter than the section repeats. */
  chords: readonly (keyof typeof CHORDS)[];
  /** The fader and the filters move from the first value to the second across the section. */
  level: readonly [number, number];
  brightness: readonly [number, number];
  lines: readonly Line[];
  drums: readonly (readonly [DrumName, Bars])[];
}

export interface Score {
  form: Form;
  /** What is played in each of the form's parts, by name. */
  sections: Readonly<Record<string, Section>>;
  riserBars: number;
}

export const FOUR = 'X...X...X...X...';
export const BACKBEAT = '....X.......X...';
export const OFFBEATS = '..X...X...X...X.';
export const SIXTEENTHS = 'XoxoXoxoXoxoXoxo';
export const WHOLE_BAR = 'X===============';
export const DRIVE = 'X=X=X=X=X=X=X=X=';
export const OPENING_HIT: Bars = ['X', '', '', '', '', '', '', ''];
