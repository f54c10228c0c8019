import type { Vec3 } from '@sequoia/sdk';
import { kickAt, pulseAt } from '../desk';
import type { Look } from '../look';
import { TRUSS } from './layout';

export interface Fixture {
  /** The lens. */
  at: Vec3;
  /** On the truss and aimed at the deck, or on the deck and aimed at the roof. */
  hung: boolean;
  /** Counted from the middle outwards. A fixture and its mirror image have the same. */
  rank: number;
}

const pairs = (hung: boolean, y: number, z: number, xs: readonly number[]): Fixture[] =>
  xs.flatMap((x, rank) => [x, -x].map((across): Fixture => ({ at: [across, y, z], hung, rank })));

export const FIXTURES: readonly Fixture[] = [
  ...pairs(true, TRUSS.height - 0.4, TRUSS.z + 0.1, [0.85, 2.5, 4.15, 5.8]),
  ...pairs(false, 0.24, -2.7, [2.4, 4.3, 6.2]),
];

/** Where a fixture's beam ends, which for a hung one is on the deck, and how bright it is. */
export function aim(
  { at: [x], hung, rank }: Fixture,
  look: Look,
  beat: number,
): { end: Vec3; level: number } {
  const phase = (beat * Math.PI) / 4 + rank * 0.7;
  const swing = Math.sin(phase) * look.sweep * Math.sign(x);
  const nod = Math.cos(phase * (hung ? 1 : 0.5)) * look.sweep;
  const chase = 1 - look.chase * 0.85 * (1 - kickAt((beat - rank * 0.5) / 2) ** 0.5);
  const level = look.beams * chase * (0.85 + pulseAt(look, beat) * 0.5);
  if (!hung) {
    const lean = Math.tanh((x * (1 + look.fan * 1.3) - swing * 4.5) / 12) * 12;
    // The further out a beam leans the further forward it comes, to pass in front of the side screens.
    return { end: [lean, 9, -1.6 + nod + (lean / 5) ** 2], level };
  }
  const across = x * (0.75 + look.fan * 0.45) + swing * 2;
  return { end: [Math.tanh(across / 6.1) * 6.1, 0, 0.2 + nod * 1.5 - (rank % 2) * 0.9], level };
}
