import lightsPlugin from '@sequoia/plugin-lights';
import { seconds } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import plugin from './main';
import { readLayout } from './patch/layout';
import { levelsOf } from './universes';

export const span = (start, end, eases = {}) => ({ start: seconds(start), end: seconds(end), ...eases });

/** An output, and a light 4 m up that points straight down. Each row of `patch` is for that light. */
export function rig({ light = {}, patch = [], output = {}, song = {} } = {}) {
  const rehearsal = new Rehearsal(song);
  const lights = rehearsal.load('lights', lightsPlugin);
  const handles = rehearsal.load('dmx', plugin);
  const lamp = rehearsal.addObject(lights.light, { position: [0, 4, 0], rotation: [-90, 0, 0], ...light });
  const rows = patch.map(({ layout, ...row }) => ({ light: lamp.id, layout: readLayout(layout), ...row }));
  const out = rehearsal.addObject(handles.output, { patch: rows, ...output });
  return {
    rehearsal,
    lights,
    handles,
    lamp,
    out,
    cue: (placement, data) => rehearsal.addSection(lamp, lights.cues, placement, data),
    raw: (placement, levels, more = {}) =>
      rehearsal.addSection(out, handles.raw, placement, { levels, ...more }),
    change: (object, data) =>
      rehearsal.edit(({ show }) => Object.assign(show.objects.find(({ id }) => id === object.id).data, data)),
    levels: (count, universe = 1, deadline = Infinity) => [
      ...levelsOf(out, universe, { world: rehearsal.world, lights, deadline }).slice(0, count),
    ],
    problem: () => handles.output.problem(out, rehearsal.world),
  };
}
