import { type BodyPart, pointAt, seconds, type Vec3 } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import plugin from '../main';
import type { Performer } from '../model';
import type { WalkPoint } from './model';

export const pointsOf = (
  ...spots: (readonly [x: number, z: number, times?: Partial<WalkPoint>])[]
): WalkPoint[] => spots.map(([x, z, times]) => ({ x, z, by: null, wait: 0, ...times }));

/** One performer with no walks yet. Times are in seconds. */
export function createWalker(data: Partial<Performer> = {}) {
  const rehearsal = new Rehearsal();
  const handles = rehearsal.load('performers', plugin);
  const object = rehearsal.addObject(handles.performer, data);
  const { world } = rehearsal;
  const sections = () => object.sections(handles.blocking).sections;
  return {
    rehearsal,
    handles,
    object,
    sections,
    walk: (start: number, end: number, points: WalkPoint[], facing: number | null = 0) =>
      rehearsal.addSection(
        object,
        handles.blocking,
        { start: seconds(start), end: seconds(end) },
        { points, facing },
      ),
    at: (time: number, part: BodyPart = 'hips') => world.ask(object.id, pointAt, part, seconds(time)) as Vec3,
    problems: () => sections().map((one) => handles.blocking.section.problem?.(one, object, world)),
  };
}
