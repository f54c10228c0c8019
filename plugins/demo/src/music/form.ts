/** A song's shape, in bars of 4/4 with the first downbeat at time zero. */
export interface Form {
  name: string;
  bpm: number;
  bars: number;
  /** In playing order, without gaps. `bar` is zero-based. */
  parts: readonly { name: string; bar: number; bars: number }[];
}

/** Exactly 90 seconds. */
export const CONCERT: Form = {
  name: 'Neon Skyline',
  bpm: 128,
  bars: 48,
  parts: [
    { name: 'Intro', bar: 0, bars: 4 },
    { name: 'Verse 1', bar: 4, bars: 8 },
    { name: 'Build', bar: 12, bars: 4 },
    { name: 'Chorus', bar: 16, bars: 8 },
    { name: 'Verse 2', bar: 24, bars: 8 },
    { name: 'Build 2', bar: 32, bars: 4 },
    { name: 'Chorus 2', bar: 36, bars: 8 },
    { name: 'Outro', bar: 44, bars: 4 },
  ],
};

/** Exactly 48 seconds. */
export const DISCO: Form = {
  name: 'Disco',
  bpm: 120,
  bars: 24,
  parts: [
    { name: 'Intro', bar: 0, bars: 4 },
    { name: 'Red solo', bar: 4, bars: 4 },
    { name: 'Blue solo', bar: 8, bars: 4 },
    { name: 'Build', bar: 12, bars: 2 },
    { name: 'Chorus', bar: 14, bars: 8 },
    { name: 'Finale', bar: 22, bars: 2 },
  ],
};
