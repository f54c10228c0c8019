export const BPM = 128;

/** Length in bars of 4/4: exactly 90 seconds, with the first downbeat at time zero. */
export const BARS = 48;

/** The song's parts in playing order, without gaps. `bar` is zero-based. */
export const PARTS: readonly { name: string; bar: number; bars: number }[] = [
  { name: 'Intro', bar: 0, bars: 4 },
  { name: 'Verse 1', bar: 4, bars: 8 },
  { name: 'Build', bar: 12, bars: 4 },
  { name: 'Chorus', bar: 16, bars: 8 },
  { name: 'Verse 2', bar: 24, bars: 8 },
  { name: 'Build 2', bar: 32, bars: 4 },
  { name: 'Chorus 2', bar: 36, bars: 8 },
  { name: 'Outro', bar: 44, bars: 4 },
];
