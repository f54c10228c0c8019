import { definePlugin, placeFields, restPlace, seconds, z } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import plugin from './main';

/** A stranger's plugin, which knows nothing of keyframes. */
const stranger = definePlugin((builder) =>
  builder.registerBinding('thing', {
    model: z.object({
      ...placeFields(),
      level: z.number().min(0).max(100).default(10).meta({ title: 'Fader', unit: '%' }),
    }),
    stateModel: z.object({
      count: z.int().min(0),
      aim: z.array(z.number()).meta({ format: 'rotation' }),
      secret: z.number().meta({ hidden: true }),
    }),
    restState: (data) => ({
      ...restPlace(data),
      level: data.level,
      free: 0,
      tint: '#000064',
      rgba: [0, 0, 0, 1],
      aim: [0, 0, 0, 1],
      count: 0,
      secret: 0,
      lens: { focalLength: 35, make: 'any' },
      playing: [],
    }),
  }),
);

/** Keys are `[seconds, value, more]`, and linear unless they say otherwise. */
export const curve = (property, kind, keys, after = 'hold') => ({
  property,
  kind,
  after,
  keys: keys.map(([at, value, more]) => ({ at: seconds(at), value, interpolation: 'linear', ...more })),
});

export function rehearse(data = {}) {
  const rehearsal = new Rehearsal();
  const { keyframes } = rehearsal.load('keyframes', plugin);
  const object = rehearsal.addObject(rehearsal.load('stranger', stranger), data);
  return {
    rehearsal,
    keyframes,
    object,
    add: (start, end, curves, more = {}) =>
      rehearsal.addSection(
        object,
        keyframes,
        { start: seconds(start), end: seconds(end), ...more },
        { curves },
      ),
    at(time) {
      rehearsal.seek(seconds(time));
      return object.state;
    },
    sections: () => object.sections(keyframes).sections,
  };
}
