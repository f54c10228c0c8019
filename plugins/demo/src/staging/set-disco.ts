import { createBinding, createObject, createSection, createTrack, seconds, timeOfBar } from '@sequoia/sdk';
import type { Kit } from '../kit';
import { DISCO } from '../music/form';
import { barOf, barRange, pastTheEnd } from './cue';
import type { Scene, Staged } from './scene';

const RING = barOf(DISCO, 'Chorus', 4);
const END = pastTheEnd(DISCO);

/** A mirror ball that keyframes lower and turn, and a ring of copies of it for the end of the chorus. */
export function dressDisco({ keyframes, props }: Kit, { tempo }: Scene): Staged {
  const ball = createObject(props.prop, 'Mirror ball', {
    shape: 'mirrorBall',
    position: [0, 4.2, -0.5],
  });
  const keys = createSection(keyframes.keyframes, barRange(tempo, 0, END), {
    name: 'Comes down and turns',
    curves: [
      {
        property: 'position',
        kind: 'vector',
        keys: [
          { at: 0, value: [0, 6.2, -0.5] },
          { at: timeOfBar(tempo, 1), value: [0, 4.2, -0.5] },
        ],
      },
      {
        property: 'rotation',
        kind: 'rotation',
        after: 'continue',
        keys: [
          { at: 0, value: [0, 0, 0], interpolation: 'linear' },
          { at: timeOfBar(tempo, 2), value: [0, 90, 0], interpolation: 'linear' },
        ],
      },
    ],
  });
  const ring = createSection(
    props.copies,
    { ...barRange(tempo, RING, END - RING), easeIn: seconds(0.5) },
    { count: 6, arrangement: 'ring', spread: 6, size: 0.55, orbit: 2 },
  );
  const tracks = [createTrack(keyframes.keyframes, [keys]), createTrack(props.copies, [ring])];
  return { objects: [ball], bindings: [createBinding(ball, { tracks })] };
}
