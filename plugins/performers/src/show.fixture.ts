import {
  Composer,
  createBinding,
  createObject,
  createSection,
  createSong,
  createTrack,
  type ObjectView,
  Registry,
  seconds,
  type Ticks,
} from '@sequoia/sdk';
import plugin from './main';
import type { DanceStep, Performer, PerformerState } from './model';

export type Routine = readonly (readonly [start: number, end: number, step: Partial<DanceStep>])[];

export interface Solo {
  composer: Composer;
  object: ObjectView<Performer, PerformerState>;
  /** Jumps to a time in seconds. */
  seek(time: number): Ticks;
}

/** One performer in a song at 120 bpm. The routine's times are in seconds. */
export function createSolo(routine: Routine, data: Partial<Performer> = {}): Solo {
  const registry = new Registry();
  const { performer, dance } = registry.add('performers', plugin);
  const dancer = createObject(performer, 'Solo', data);
  const sections = routine.map(([start, end, step]) =>
    createSection(dance, { start: seconds(start), end: seconds(end) }, step),
  );
  const song = createSong('Song', {
    bindings: [createBinding(dancer, { tracks: [createTrack(dance, sections)] })],
  });
  const composer = new Composer(registry);
  composer.load({ name: 'Show', media: [], objects: [dancer], songs: [song] }, song.id);
  const [object] = composer.objects(performer);
  if (!object) throw new Error('The performer was not bound');
  return {
    composer,
    object,
    seek(time) {
      composer.evaluate(composer.time, seconds(time), 'Jump');
      return composer.time;
    },
  };
}
