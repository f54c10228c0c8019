import type { DanceStep } from '@sequoia/plugin-performers';
import type { Cut } from './finished-take';
import type { Kit } from './kit';
import { CONCERT_SCORE } from './music/concert-score';
import { DISCO_SCORE } from './music/disco-score';
import type { Score } from './music/score';
import { BAND, type Cast, DANCERS } from './staging/cast';
import { concertSteps } from './staging/choreography';
import { discoSteps } from './staging/choreography-disco';
import type { Cue } from './staging/cue';
import { CONCERT_CUTS, DISCO_CUTS } from './staging/cuts';
import { CONCERT_EFFECTS, DISCO_EFFECTS, type EffectCues } from './staging/effects';
import { lightConcert } from './staging/lighting';
import { lightDisco } from './staging/lighting-disco';
import type { Scene, Staged } from './staging/scene';

/** A song, with all that happens on the stage during it. */
export interface StageNumber {
  score: Score;
  cast: Cast;
  /** The dance of one of the cast. */
  steps(index: number): Cue<Partial<DanceStep>>[];
  light(kit: Kit, scene: Scene): Staged;
  effects: EffectCues;
  cuts: readonly Cut[];
}

export const CONCERT_NUMBER: StageNumber = {
  score: CONCERT_SCORE,
  cast: BAND,
  steps: concertSteps,
  light: lightConcert,
  effects: CONCERT_EFFECTS,
  cuts: CONCERT_CUTS,
};

export const DISCO_NUMBER: StageNumber = {
  score: DISCO_SCORE,
  cast: DANCERS,
  steps: discoSteps,
  light: lightDisco,
  effects: DISCO_EFFECTS,
  cuts: DISCO_CUTS,
};
