import { createSection, createTrack, type Sequence, type Track } from '@sequoia/sdk';
import type { Kit } from '../kit';
import { barRange } from './cue';

/** A walk from someone's mark as the song begins: how many bars it takes, and the X and Z of its points. */
export interface Entrance {
  bars: number;
  points: readonly (readonly [x: number, z: number])[];
}

/** The dancers come on from either side while the mirror ball comes down. */
export const DISCO_ENTRANCES: readonly Entrance[] = [-1, 1].map((side) => ({
  bars: 2,
  points: [
    [side * 2.7, -0.9],
    [side * 1.1, 0],
  ],
}));

/** One performer's Blocking track, if they make an entrance. */
export function entranceTracks(
  { performers }: Kit,
  entrance: Entrance | undefined,
  tempo: Sequence['tempo'],
): Track[] {
  if (!entrance) return [];
  const points = entrance.points.map(([x, z]) => ({ x, z, by: null, wait: 0 }));
  const walk = createSection(performers.blocking, barRange(tempo, 0, entrance.bars), { points });
  return [createTrack(performers.blocking, [walk])];
}
