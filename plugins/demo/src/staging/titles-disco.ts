import { createBinding, createObject, createSection, createTrack } from '@sequoia/sdk';
import type { Kit } from '../kit';
import { DISCO } from '../music/form';
import { DANCERS } from './cast';
import { barOf, barRange } from './cue';
import type { Scene, Staged } from './scene';

/** Two bars each, through the chorus. */
const LYRICS = [
  'Red and blue, under the mirror ball',
  'Spin me round till the morning calls',
  'Red and blue, we light up the floor',
  'Turn it up, give me one song more',
];

/** Each dancer is named as their solo begins. */
export function titleDisco({ text }: Kit, { tempo }: Scene): Staged {
  const titles = createObject(text.titles, 'Titles');
  const names = Object.entries(DANCERS).map(([name, { color }], index) =>
    createSection(text.lowerThirds, barRange(tempo, barOf(DISCO, `${name} solo`, index), 1.5), {
      name,
      accent: color,
      detail: 'Dance solo',
    }),
  );
  const lines = LYRICS.map((line, index) =>
    createSection(text.lyrics, barRange(tempo, barOf(DISCO, 'Chorus', index * 2), 2), { text: line }),
  );
  const tracks = [createTrack(text.lowerThirds, names), createTrack(text.lyrics, lines)];
  return { objects: [titles], bindings: [createBinding(titles, { tracks })] };
}
