import { freeze } from 'immer';
import {
  createBinding,
  createObject,
  createSection,
  createSong,
  createTrack,
  definePlugin,
  seconds,
  template,
  ticks,
  z,
} from '../sdk/src/index';
import { Composer, Registry } from '../sdk/src/internal';
import { seeded } from './seeded';

const TRACKS = 64;
const SECTIONS = 1500;
const NAMES = [
  'Wide',
  'Full',
  'Mid',
  'Close-up',
  'Low push',
  'Crane',
  'Orbit',
  'Dolly left',
  'Handheld',
  'Top',
];

/** A show of 64 tracks, each a row of 1,500 named and coloured sections from 0.5 to 4 s long, which cross by `overlap`. */
export function largeShow(overlap: number = 0): Composer {
  const registry = new Registry();
  const { lamp, cues } = registry.add(
    'bench',
    definePlugin((builder) => {
      const lamp = builder.registerBinding('lamp', { restState: () => ({}) });
      const section = builder.registerSection('cue', {
        model: z.object({ look: z.int() }),
        appearance: ({ data }) => ({
          label: NAMES[data.look] ?? '',
          color: `hsl(${data.look * 36} 60% 65%)`,
        }),
      });
      return {
        lamp,
        cues: builder.registerTrack('cues', { binding: lamp, section, createTemplate: template(() => {}) }),
      };
    }),
  );
  const random = seeded(1);
  let length = ticks(0);
  const objects = Array.from({ length: TRACKS }, (_, i) => createObject(lamp, `Lamp ${i}`));
  const bindings = objects.map((object) => {
    let end = ticks(0);
    const sections = Array.from({ length: SECTIONS }, () => {
      const start = end;
      end = ticks(start + seconds(0.5 + 3.5 * random()));
      return createSection(
        cues,
        { start, end: ticks(end + overlap) },
        { look: Math.floor(random() * NAMES.length) },
      );
    });
    length = ticks(Math.max(length, end));
    return createBinding(object, { tracks: [createTrack(cues, sections)] });
  });
  const song = createSong('Bench', { length, bindings });
  const world = new Composer(registry);
  world.load(freeze({ name: 'Bench', media: [], objects, songs: [song] }, true), song.id);
  return world;
}
