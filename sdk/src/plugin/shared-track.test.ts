import { describe, expect, it } from 'vitest';
import { createSection, createTrack, definePlugin, mixer, seconds, z } from '../index';
import { Rehearsal } from '../testing';

const span = { start: seconds(0), end: seconds(2) };

function rehearse(fits = (state) => 'level' in state) {
  const rehearsal = new Rehearsal();
  const levels = rehearsal.load(
    'any',
    definePlugin((builder) =>
      builder.registerSharedTrack('levels', {
        fits,
        section: builder.registerSection('level', { model: z.object({ level: z.number().default(1) }) }),
        createTemplate: mixer(['level']),
      }),
    ),
  );
  const objects = rehearsal
    .load(
      'later',
      definePlugin((builder) => [
        builder.registerBinding('lamp', { restState: () => ({ level: 0 }) }),
        builder.registerBinding('fan', { restState: () => ({ level: 0.5, speed: 3 }) }),
        builder.registerBinding('door', { restState: () => ({ open: false }) }),
      ]),
    )
    .map((type) => rehearsal.addObject(type));
  return { rehearsal, levels, objects };
}

describe('a shared track type', () => {
  it('plays on each type whose state fits, also those of later plugins', () => {
    const { rehearsal, levels, objects } = rehearse();
    for (const object of objects.slice(0, 2)) rehearsal.addSection(object, levels, span);
    expect(objects.map(({ state }) => state)).toEqual([
      { level: 1 },
      { level: 1, speed: 3 },
      { open: false },
    ]);
    expect(() => rehearsal.addSection(objects[2], levels, span)).toThrow("can't be on a later.door");
  });

  it('is switched off, with the reason, on an object that no longer fits it', () => {
    const { rehearsal, levels } = rehearse();
    const track = createTrack(levels, [createSection(levels, span)]);
    expect(() => rehearsal.edit(({ song }) => void song.bindings[2].tracks.push(track))).toThrow(
      'A later.door takes no any.levels track',
    );
  });

  it('needs a fits function', () => {
    expect(() => rehearse(null)).toThrow('"levels" needs a fits function');
  });
});
