import type { DanceStep } from '@sequoia/plugin-performers';
import { DISCO } from '../music/form';
import { barOf, type Cue } from './cue';

type Move = DanceStep['move'];

/** Metres towards the middle of the stage, and towards the audience. */
type Spot = readonly [inwards: number, forward: number];

const MARK: Spot = [0, 0];
const FRONT: Spot = [0, 0.8];
const BACK: Spot = [-0.5, -0.5];
const PAIR: Spot = [0.15, 0.6];
const CLOSE: Spot = [0.4, 0.8];

/** The bar, the beats taken to change into it, and what each dancer does where. */
const ROUTINE: readonly (readonly [number, number, red: Move, Spot, blue: Move, Spot])[] = [
  [barOf(DISCO, 'Intro'), 0, 'groove', MARK, 'groove', MARK],
  [barOf(DISCO, 'Intro', 2), 1, 'stepTouch', MARK, 'stepTouch', MARK],
  [barOf(DISCO, 'Red solo'), 2, 'point', FRONT, 'sway', BACK],
  [barOf(DISCO, 'Red solo', 2), 1, 'hook', FRONT, 'clap', BACK],
  [barOf(DISCO, 'Red solo', 3), 1, 'spin', FRONT, 'groove', BACK],
  [barOf(DISCO, 'Blue solo', 0.5), 3, 'sway', BACK, 'point', FRONT],
  [barOf(DISCO, 'Blue solo', 2), 1, 'clap', BACK, 'armsUp', FRONT],
  [barOf(DISCO, 'Blue solo', 3), 1, 'groove', BACK, 'spin', FRONT],
  [barOf(DISCO, 'Build', 0.5), 3, 'rise', MARK, 'rise', MARK],
  [barOf(DISCO, 'Chorus'), 2, 'hook', PAIR, 'hook', PAIR],
  [barOf(DISCO, 'Chorus', 2), 1, 'point', PAIR, 'point', PAIR],
  [barOf(DISCO, 'Chorus', 4), 1, 'jump', PAIR, 'jump', PAIR],
  [barOf(DISCO, 'Chorus', 5), 1, 'wave', PAIR, 'wave', PAIR],
  [barOf(DISCO, 'Chorus', 7), 1, 'spin', PAIR, 'spin', PAIR],
  [barOf(DISCO, 'Finale'), 1.5, 'finale', CLOSE, 'finale', CLOSE],
];

/** The red dancer is 0 and the blue one 1. Each is the other's mirror image. */
export function discoSteps(index: number): Cue<Partial<DanceStep>>[] {
  const isRed = index === 0;
  return ROUTINE.map(([bar, beats, redMove, redSpot, blueMove, blueSpot]) => {
    const [inwards, forward] = isRed ? redSpot : blueSpot;
    const sings = bar >= barOf(DISCO, 'Chorus') && bar < barOf(DISCO, 'Finale');
    return {
      bar,
      lead: beats / 4,
      data: {
        move: isRed ? redMove : blueMove,
        mirror: isRed,
        across: isRed ? inwards : 0 - inwards,
        forward,
        sings,
      },
    };
  });
}
