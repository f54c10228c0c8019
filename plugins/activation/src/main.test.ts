import { createTrack, definePlugin, seconds, z } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import { describe, expect, it } from 'vitest';
import plugin from './main';

const things = definePlugin((builder) => ({
  thing: builder.registerBinding('thing', {
    model: z.object({ visible: z.boolean().default(true) }),
    restState: ({ visible }) => ({ visible }),
  }),
  fog: builder.registerBinding('fog', { restState: () => ({ density: 0 }) }),
}));

/** Sections over 1–2 s and 3–6 s, and one inside the latter that starts last and ends first. */
function rehearse(visible, after?) {
  const rehearsal = new Rehearsal();
  const { activation } = rehearsal.load('activation', plugin);
  const { thing, fog } = rehearsal.load('things', things);
  const object = rehearsal.addObject(thing, { visible });
  for (const [start, end] of [
    [1, 2],
    [3, 6],
    [4, 5],
  ])
    rehearsal.addSection(object, activation, {
      start: seconds(start),
      end: seconds(end),
      easeIn: seconds(1),
    });
  const change = (edit) =>
    rehearsal.edit(({ song }) => void edit(song.bindings[0].tracks[0], song.bindings[0]));
  if (after) change((track) => Object.assign(track.data, { after }));
  const at = (...times) =>
    times.map((time) => {
      rehearsal.seek(seconds(time));
      return object.state.visible;
    });
  return { rehearsal, activation, fog, change, at };
}

describe('activation', () => {
  it.each([true, false])(
    'is present during sections, and absent before and between (own value %s)',
    (own) => {
      expect(rehearse(own, 'present').at(0, 1, 1.99, 2, 3, 5.5)).toEqual([
        false,
        true,
        true,
        false,
        true,
        true,
      ]);
    },
  );

  it.each([
    [undefined, true, false],
    ['present', false, true],
    ['own-value', true, true],
    ['own-value', false, false],
  ])('afterwards is as stated: %s over %s gives %s', (after, own, expected) => {
    expect(rehearse(own, after).at(6, 100)).toEqual([expected, expected]);
  });

  it('moves "afterwards" when the last section is deleted', () => {
    const { change, at } = rehearse(true, 'present');
    expect(at(2.5)).toEqual([false]);
    change((track) => {
      for (const { id, start } of Object.values(track.sections))
        if (start > seconds(2)) delete track.sections[id];
    });
    expect(at(2.5)).toEqual([true]);
  });

  it('writes nothing when muted or empty', () => {
    const { change, at, activation } = rehearse(true);
    change((track) => Object.assign(track, { muted: true }));
    change((_, binding) => binding.tracks.push(createTrack(activation)));
    expect(at(0, 2.5, 7)).toEqual([true, true, true]);
  });

  it('goes only on objects that can be absent', () => {
    const { rehearsal, activation, fog } = rehearse(true);
    const span = { start: seconds(0), end: seconds(1) };
    expect(() => rehearsal.addSection(rehearsal.addObject(fog), activation, span)).toThrow("can't be on");
  });
});
