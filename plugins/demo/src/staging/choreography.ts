import type { DanceStep } from '@sequoia/plugin-performers';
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
  [barOf('Intro'), 0, unison('sway'), marks],
  [barOf('Intro', 2), 1, unison('groove'), marks],
  [barOf('Verse 1'), 1, solo([0], 'stepTouch'), marks],
  [barOf('Verse 1', 4), 2, solo([-1, 1], 'groove'), zigzag],
  [barOf('Build'), 2, chorus('clap'), marks],
  [barOf('Build', 2), 1, chorus('rise'), marks],
  [barOf('Chorus'), 2, chorus('hook'), arrow],
  [barOf('Chorus', 4), 1, canon('wave', 0.2), arrow],
  [barOf('Chorus', 6), 1, chorus('point'), arrow],
  [barOf('Chorus', 7), 1, unison('spin'), arrow],
  [barOf('Verse 2', 0.125), 1.5, solo([-2, 2], 'sway'), arrow],
  [barOf('Verse 2', 2), 3, solo([-2, 2], 'stepTouch'), line],
  [barOf('Verse 2', 4), 3, solo([0], 'groove'), arrow],
  [barOf('Build 2'), 3, mirror('point'), marks],
  [barOf('Build 2', 2), 1, chorus('rise'), marks],
  [barOf('Chorus 2'), 3, chorus('hook'), line],
  [barOf('Chorus 2', 2), 1, chorus('jump'), line],
  [barOf('Chorus 2', 4), 1, chorus('armsUp'), line],
  [barOf('Chorus 2', 6), 1, canon('wave', 0.2), line],
  [barOf('Outro'), 2, mirror('clap'), tableau],
  [barOf('Outro', 1), 1, unison('spin'), tableau],
  [barOf('Outro', 2), 1, finale, tableau],
];

export function choreographyFor(place: number): Cue<Partial<DanceStep>>[] {
  return ROUTINE.map(([bar, beats, dance, formation]) => ({
    bar,
    lead: beats / 4,
    data: { ...dance(place), ...formation(place) },
  }));
}
