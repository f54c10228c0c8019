import type { Effect, Emitter } from '@sequoia/plugin-effects';
import {
  createBinding,
  createObject,
  createSection,
  createTrack,
  type Sequence,
  type ShowObject,
  seconds,
} from '@sequoia/sdk';
import type { Kit } from '../kit';
import { CONCERT, DISCO } from '../music/form';
import { barOf, barRange } from './cue';
import type { Staged } from './scene';

const EMITTERS = {
  Confetti: { position: [0, 0, 2.6], rotation: [-24, 0, 0], width: 8, jets: 4 },
  Sparks: { position: [0, 0, -2.6], width: 11.5, jets: 4 },
  Haze: { position: [0, 0.2, -2], width: 12, depth: 2.5, jets: 0 },
} satisfies Record<string, Partial<Emitter>>;

type Shot = readonly [bar: number, bars: number, Partial<Effect>];

/** What each of the stage's emitters does in a song. */
export type EffectCues = Record<keyof typeof EMITTERS, readonly Shot[]>;

const CANNON: Partial<Effect> = { kind: 'confetti', spread: 28, amount: 0.7, power: 0.9 };
const SHOWER: Partial<Effect> = { ...CANNON, release: 'stream', amount: 0.8, power: 1 };
const FOUNTAIN: Partial<Effect> = { kind: 'sparks', release: 'stream', spread: 8, amount: 0.8 };
const FLASH: Partial<Effect> = { kind: 'sparks', spread: 24, amount: 0.9, power: 1.3, life: 1.4 };
const MIST: Partial<Effect> = {
  kind: 'haze',
  release: 'stream',
  amount: 0.8,
  spread: 80,
  power: 0.5,
  wind: 0.15,
};
const NIGHT_MIST: Partial<Effect> = { ...MIST, amount: 0.55, colors: ['#8a8cf0'] };
const GOLD = ['#ffd66b', '#fff2c4', '#ffb347'];

export const CONCERT_EFFECTS: EffectCues = {
  Confetti: [
    [barOf(CONCERT, 'Chorus'), 4, CANNON],
    [barOf(CONCERT, 'Chorus', 4), 4, CANNON],
    [barOf(CONCERT, 'Chorus 2'), 4, { ...CANNON, amount: 1 }],
    [barOf(CONCERT, 'Chorus 2', 4), 6, SHOWER],
    [barOf(CONCERT, 'Outro', 2), 3, { ...CANNON, amount: 1, colors: GOLD }],
  ],
  Sparks: [
    [barOf(CONCERT, 'Chorus'), 1, FLASH],
    [barOf(CONCERT, 'Chorus 2'), 4, FOUNTAIN],
    [barOf(CONCERT, 'Outro', 2), 3, { ...FOUNTAIN, power: 1.2 }],
  ],
  Haze: [
    [barOf(CONCERT, 'Intro'), 13, NIGHT_MIST],
    [barOf(CONCERT, 'Verse 2', -1), 10, NIGHT_MIST],
  ],
};

export const DISCO_EFFECTS: EffectCues = {
  Confetti: [
    [barOf(DISCO, 'Chorus'), 4, { ...CANNON, colors: ['#ff8fa8', '#6fa8ff', '#ffffff'] }],
    [barOf(DISCO, 'Chorus', 4), 4, { ...CANNON, colors: GOLD }],
    [barOf(DISCO, 'Finale'), 3, { ...CANNON, amount: 1 }],
  ],
  Sparks: [
    [barOf(DISCO, 'Chorus'), 2, FOUNTAIN],
    [barOf(DISCO, 'Chorus', 4), 1, FLASH],
    [barOf(DISCO, 'Finale'), 3, { ...FOUNTAIN, power: 1.2 }],
  ],
  Haze: [[barOf(DISCO, 'Intro'), 14, { ...MIST, colors: ['#b08cf0'] }]],
};

/** Confetti cannons at the front of the deck, spark fountains at the back, and haze between. Every song uses them. */
export function createEmitters({ effects }: Kit): ShowObject[] {
  return Object.entries(EMITTERS).map(([name, data]) => createObject(effects.emitter, name, data));
}

export function fireEffects(
  { effects }: Kit,
  emitters: readonly ShowObject[],
  cues: EffectCues,
  tempo: Sequence['tempo'],
): Staged {
  const bindings = emitters.map((emitter) => {
    const sections = cues[emitter.name as keyof EffectCues].map(([bar, bars, data], index) => {
      const range = barRange(tempo, bar, bars);
      // What opens a song has been running since before it.
      const placement = bar === 0 ? { ...range, offset: seconds(8) } : range;
      return createSection(effects.particles, placement, { seed: index + 1, ...data });
    });
    return createBinding(emitter, { tracks: [createTrack(effects.particles, sections)] });
  });
  return { objects: [], bindings };
}
