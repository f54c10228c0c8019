import { createSection, createTrack, type Sequence, type Track } from '@sequoia/sdk';
import type { Kit } from '../kit';
import { barRange } from './cue';

/** Someone looks into the camera on program: who, from the audience's left, and from which bar to which. */
export type Look = readonly [who: number, from: number, to: number];

/** The lead meets the lens in her close shots, and for the final pose. */
export const CONCERT_LOOKS: readonly Look[] = [
  [2, 3.75, 6.25],
  [2, 14.75, 16.25],
  [2, 18.75, 20.25],
  [2, 27.75, 32],
  [2, 35.25, 36.25],
  [2, 43.75, 45],
  [2, 46, 48.25],
];

/** One performer's Rig track, if they have any looks. */
export function lookTracks(
  { performers }: Kit,
  looks: readonly Look[],
  index: number,
  tempo: Sequence['tempo'],
): Track[] {
  const sections = looks.flatMap(([who, from, to]) =>
    who === index
      ? createSection(performers.rig, barRange(tempo, from, to - from), { goal: 'lookAtCamera' })
      : [],
  );
  return sections.length > 0 ? [createTrack(performers.rig, sections)] : [];
}
