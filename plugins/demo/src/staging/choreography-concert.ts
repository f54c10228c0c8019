import type { DanceStep } from '@sequoia/plugin-performers';
import { CONCERT } from '../music/form';
import { barOf, type Cue } from './cue';

/** `place` runs from −2 on the audience's left to 2 on the right. The lead is 0. */
type Part = (place: number) => Partial<DanceStep>;
type Move = DanceStep['move'];

const marks: Part = () => ({});
const arrow: Part = (place) => ({ across: place * -0.08, forward: 0.9 - Math.abs(place) * 0.55 });
const line: Part = (place) => ({ forward: 0.6 + Math.abs(place) * 0.25 });
const zigzag: Part = (place) => ({ forward: Math.abs(place) === 1 ? 0.9 : 0.1 });
const tableau: Part = (place) => ({ across: place * -0.25, forward: 0.9 - Math.abs(place) * 0.15 });

const unison =
  (move: Move): Part =>
  () => ({ move });
const chorus =
  (move: Move): Part =>
  () => ({ move, sings: true });
const mirror =
  (move: Move): Part =>
  (place) => ({ move, mirror: place < 0, sings: place === 0 });
const canon =
  (move: Move, beats: number): Part =>
  (place) => ({ move, delay: place * beats, sings: true });
const solo =
  (singers: readonly number[], backing: Move): Part =>
  (place) =>
    singers.includes(place) ? { move: 'sing', mirror: place < 0, sings: true } : { move: backing };
const finale: Part = (place) => ({ move: Math.abs(place) === 1 ? 'peace' : 'finale', mirror: place < 0 });

/** The bar, the beats taken to change into it, what is danced, and where. */
const ROUTINE: readonly (readonly [number, number, Part, Part])[] = [
  [barOf(CONCERT, 'Intro'), 0, unison('sway'), marks],
  [barOf(CONCERT, 'Intro', 2), 1, unison('groove'), marks],
  [barOf(CONCERT, 'Verse 1'), 1, solo([0], 'stepTouch'), marks],
  [barOf(CONCERT, 'Verse 1', 4), 2, solo([-1, 1], 'groove'), zigzag],
  [barOf(CONCERT, 'Build'), 2, chorus('clap'), marks],
  [barOf(CONCERT, 'Build', 2), 1, chorus('rise'), marks],
  [barOf(CONCERT, 'Chorus'), 2, chorus('hook'), arrow],
  [barOf(CONCERT, 'Chorus', 4), 1, canon('wave', 0.2), arrow],
  [barOf(CONCERT, 'Chorus', 6), 1, chorus('point'), arrow],
  [barOf(CONCERT, 'Chorus', 7), 1, unison('spin'), arrow],
  [barOf(CONCERT, 'Verse 2', 0.125), 1.5, solo([-2, 2], 'sway'), arrow],
  [barOf(CONCERT, 'Verse 2', 2), 3, solo([-2, 2], 'stepTouch'), line],
  [barOf(CONCERT, 'Verse 2', 4), 3, solo([0], 'groove'), arrow],
  [barOf(CONCERT, 'Build 2'), 3, mirror('point'), marks],
  [barOf(CONCERT, 'Build 2', 2), 1, chorus('rise'), marks],
  [barOf(CONCERT, 'Chorus 2'), 3, chorus('hook'), line],
  [barOf(CONCERT, 'Chorus 2', 2), 1, chorus('jump'), line],
  [barOf(CONCERT, 'Chorus 2', 4), 1, chorus('armsUp'), line],
  [barOf(CONCERT, 'Chorus 2', 6), 1, canon('wave', 0.2), line],
  [barOf(CONCERT, 'Outro'), 2, mirror('clap'), tableau],
  [barOf(CONCERT, 'Outro', 1), 1, unison('spin'), tableau],
  [barOf(CONCERT, 'Outro', 2), 1, finale, tableau],
];

/** `index` counts the band from the audience's left. */
export function concertSteps(index: number): Cue<Partial<DanceStep>>[] {
  const place = index - 2;
  return ROUTINE.map(([bar, beats, dance, formation]) => ({
    bar,
    lead: beats / 4,
    data: { ...dance(place), ...formation(place) },
  }));
}
