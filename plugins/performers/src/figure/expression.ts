import type { PerformerState } from '../model';
import type { Pose } from '../motion/pose';
import { arc, ease, wrap } from '../motion/rhythm';
import { clamp, lerp } from '../motion/vector';

/** Each from 0, shut or calm, to 1. */
export interface Expression {
  leftEye: number;
  rightEye: number;
  mouth: number;
  joy: number;
}

/** How wide the mouth opens on each half beat of a two-bar line, which ends with a breath. */
const SYLLABLES = [0.9, 0.35, 0.7, 1, 0.3, 0.8, 0.45, 0.7, 1, 0.4, 0.75, 0.3, 0.9, 0.85, 0.4, 0];

/** `seed` keeps performers from blinking together. */
export function expressionOf(
  { joy, wink }: Pose,
  { steps }: PerformerState,
  songBeat: number,
  seed: number,
): Expression {
  const singing = steps.reduce((sum, { sings, weight }) => sum + (sings ? weight : 0), 0);
  const beat = steps.findLast(({ sings }) => sings)?.beat ?? songBeat;
  const count = wrap(beat * 2, SYLLABLES.length);
  const index = Math.floor(count);
  const voice = lerp(SYLLABLES.at(index - 1) ?? 0, SYLLABLES[index] ?? 0, ease(count - index, 0, 0.5));
  const open = 1 - clamp(arc(wrap(songBeat + seed, 7.3), 3, 3.38) * 1.3, 0, 1);
  return {
    leftEye: open * (1 - clamp(wink, 0, 1)),
    rightEye: open * (1 - clamp(-wink, 0, 1)),
    mouth: lerp(ease(joy, 0.3, 0.75) * 0.7, voice, singing),
    joy,
  };
}
