import { beatAt, type World } from '@sequoia/sdk';
import type { PerformerView } from '../model';
import { arc, ease, wrap } from '../motion/rhythm';
import { clamp, lerp } from '../motion/vector';

/** How wide the mouth opens on each half beat of a two-bar line, which ends with a breath. */
const SYLLABLES = [0.9, 0.35, 0.7, 1, 0.3, 0.8, 0.45, 0.7, 1, 0.4, 0.75, 0.3, 0.9, 0.85, 0.4, 0];

/** Has a face blink, and mime the dance steps that sing. */
export function addLife(face: Map<string, number>, { data, state }: PerformerView, world: World): void {
  const { steps } = state;
  const songBeat = beatAt(world.song.tempo, world.time);
  const singing = steps.reduce((sum, { sings, weight }) => sum + (sings ? weight : 0), 0);
  const beat = steps.findLast(({ sings }) => sings)?.beat ?? songBeat;
  const count = wrap(beat * 2, SYLLABLES.length);
  const index = Math.floor(count);
  const voice = lerp(SYLLABLES.at(index - 1) ?? 0, SYLLABLES[index] ?? 0, ease(count - index, 0, 0.5));
  face.set('aa', lerp(face.get('aa') ?? 0, voice, singing));
  const blink = clamp(arc(wrap(songBeat + data.position[0] * 1.7, 7.3), 3, 3.38) * 1.3, 0, 1);
  face.set('blink', Math.max(face.get('blink') ?? 0, blink));
}
