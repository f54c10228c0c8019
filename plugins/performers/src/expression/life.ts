import { beatAt, toSeconds, type World } from '@sequoia/sdk';
import type { MediaAccess } from '@sequoia/sdk/view';
import type { HumanPose } from '../humanoid/human-pose';
import type { PerformerState, PerformerView } from '../model';
import { arc, ease, wrap } from '../motion/rhythm';
import { clamp, lerp } from '../motion/vector';
import { mouthAt } from './loudness';

type Face = HumanPose['face'];

/** How wide the mouth opens on each half beat of a two-bar line, which ends with a breath. */
const SYLLABLES = [0.9, 0.35, 0.7, 1, 0.3, 0.8, 0.45, 0.7, 1, 0.4, 0.75, 0.3, 0.9, 0.85, 0.4, 0];

/** There is one blink somewhere in each stretch of this many seconds. */
const BLINK_EVERY = 3.6;
const BLINK_SECONDS = 0.19;
/** Motion that has one of these does its own blinking. The last is ARKit's. */
const OWN_BLINKS = ['blink', 'eyeBlinkLeft', 'EyeBlinkLeft'];

/** How shut the eyes are. `seed` keeps performers from blinking together. */
function blinkAt(seconds: number, seed: number): number {
  const shifted = seconds + seed * BLINK_EVERY;
  const stretch = Math.floor(shifted / BLINK_EVERY);
  const start = wrap(Math.sin(stretch * 12.9898 + seed * 78.233) * 43758.5453, 1) * (BLINK_EVERY - 1);
  const blink = clamp(arc(shifted - stretch * BLINK_EVERY, start, start + BLINK_SECONDS) * 1.3, 0, 1);
  // A song is cued at its start, and nobody should wait there with their eyes shut.
  return blink * ease(seconds, 0.3, 0.4);
}

const seedOf = (id: string): number =>
  [...id].reduce((sum, c) => (sum * 31 + c.charCodeAt(0)) % 997, 0) / 997;

/** Mimes the dance steps that sing. */
function mime(face: Face, { steps }: PerformerState, world: World): void {
  const singing = steps.reduce((sum, { sings, weight }) => sum + (sings ? weight : 0), 0);
  if (singing === 0) return;
  const beat = steps.findLast(({ sings }) => sings)?.beat ?? beatAt(world.song.tempo, world.time);
  const count = wrap(beat * 2, SYLLABLES.length);
  const index = Math.floor(count);
  const voice = lerp(SYLLABLES.at(index - 1) ?? 0, SYLLABLES[index] ?? 0, ease(count - index, 0, 0.5));
  face.set('aa', lerp(face.get('aa') ?? 0, voice, singing));
}

function followVoices(face: Face, { voices }: PerformerState, media: MediaAccess): void {
  if (voices.length === 0) return;
  let [open, rest] = [0, 1];
  for (const { media: id, seconds, loop, opening, weight } of voices) {
    const sound = media.audio(id);
    if (!sound) continue;
    open += weight * Math.min(1, opening * mouthAt(sound, seconds, loop));
    rest -= weight;
  }
  face.set('aa', open + (face.get('aa') ?? 0) * rest);
}

/** Puts over the face that the motion gives: miming, the expression tracks, the vocal, and blinking. */
export function addLife(face: Face, { id, state }: PerformerView, world: World, media: MediaAccess): void {
  const blinks = OWN_BLINKS.some((name) => face.has(name)) ? 0 : state.blinks;
  mime(face, state, world);
  for (const { name, weight, cover } of state.faces)
    face.set(name, weight + (face.get(name) ?? 0) * (1 - cover));
  followVoices(face, state, media);
  // A wink and a blink together would close that eye twice over.
  const open = 1 - Math.max(face.get('blinkLeft') ?? 0, face.get('blinkRight') ?? 0);
  const blink = blinks * open * blinkAt(toSeconds(world.time), seedOf(id));
  face.set('blink', Math.max(face.get('blink') ?? 0, blink));
}
