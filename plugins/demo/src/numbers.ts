import type { DanceStep } from '@sequoia/plugin-performers';
import { CONCERT_SCORE } from './music/concert-score';
import { DISCO_SCORE } from './music/disco-score';
import type { Score } from './music/score';
import { BAND, type Cast, DANCERS } from './staging/cast';
import { concertSteps } from './staging/choreography-concert';
import { discoSteps } from './staging/choreography-disco';
import type { Cue } from './staging/cue';
import { CONCERT_CUTS, DISCO_CUTS } from './staging/cuts';
import { CONCERT_EFFECTS, DISCO_EFFECTS, type EffectCues } from './staging/effects';
import { DISCO_ENTRANCES, type Entrance } from './staging/entrances';
import type { Cut } from './staging/finished-take';
import { lightConcert } from './staging/lighting-concert';
import { lightDisco } from './staging/lighting-disco';
import { CONCERT_LOOKS, type Look } from './staging/looks';
import type { Department } from './staging/scene';
import { dressDisco } from './staging/set-disco';
import { titleDisco } from './staging/titles-disco';

/** A song, with all that happens on the stage during it. */
export interface StageNumber {
  score: Score;
  cast: Cast;
  /** The dance of one of the cast. */
  steps(index: number): Cue<Partial<DanceStep>>[];
  looks?: readonly Look[];
  /** In the order of the cast. */
  entrances?: readonly Entrance[];
  light: Department;
  /** Any further groups of tracks, by name. */
  extras?: Record<string, Department>;
  effects: EffectCues;
  cuts: readonly Cut[];
}

export const CONCERT_NUMBER: StageNumber = {
  score: CONCERT_SCORE,
  cast: BAND,
  steps: concertSteps,
  looks: CONCERT_LOOKS,
  light: lightConcert,
  effects: CONCERT_EFFECTS,
  cuts: CONCERT_CUTS,
};

export const DISCO_NUMBER: StageNumber = {
  score: DISCO_SCORE,
  cast: DANCERS,
  steps: discoSteps,
  entrances: DISCO_ENTRANCES,
  light: lightDisco,
  extras: { Set: dressDisco, Text: titleDisco },
  effects: DISCO_EFFECTS,
  cuts: DISCO_CUTS,
};
