import { type ObjectView, seconds, type Ticks, type World } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import plugin from './main';
import type { DanceStep, Performer, PerformerState } from './model';

export type Routine = readonly (readonly [start: number, end: number, step: Partial<DanceStep>])[];

export interface Solo {
  world: World;
  object: ObjectView<Performer, PerformerState>;
  /** Jumps to a time in seconds. */
  seek(time: number): Ticks;
}

/** One performer in a song at 120 bpm. The routine's times are in seconds. */
export function createSolo(routine: Routine, data: Partial<Performer> = {}): Solo {
  const rehearsal = new Rehearsal();
  const { performer, dance } = rehearsal.load('performers', plugin);
  const object = rehearsal.addObject(performer, data);
  for (const [start, end, step] of routine)
    rehearsal.addSection(object, dance, { start: seconds(start), end: seconds(end) }, step);
  return {
    world: rehearsal.world,
    object,
    seek(time) {
      rehearsal.seek(seconds(time));
      return rehearsal.world.time;
    },
  };
}
