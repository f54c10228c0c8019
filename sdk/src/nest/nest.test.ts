import fc from 'fast-check';
import { freeze } from 'immer';
import { describe, expect, it } from 'vitest';
import { binding, item, section, spell, stage, track } from '../evaluate/stage.fixture';
import { createSong, mixer, template, z } from '../index';
import { nestPlan, Registry } from '../internal';

const registry = new Registry();
const handles = registry.add('test', {
  setup(builder) {
    const lamp = builder.registerBinding('lamp', {
      model: z.object({ idle: z.number().default(0) }),
      restState: ({ idle }) => ({ level: idle, heard: [] }),
    });
    const look = builder.registerSection('look', {
      model: z.object({ level: z.number(), at: z.string().meta({ format: 'object' }).nullish() }),
    });
    const add = (name, options) => builder.registerTrack(name, { binding: lamp, section: look, ...options });
    const listing = template((state, sections, { world }) => {
      const heard = sections.map(({ data, weight, elapsed }) => ({
        at: data.at,
        weight,
        elapsed,
        in: world.song.id,
      }));
      state.heard = [...state.heard, ...heard];
    });
    add('levels', { createTemplate: mixer(['level']) });
    add('cues', { oneShot: true });
    add('sounds', { covers: () => false, createTemplate: listing });
    builder.registerTrack('nests', {
      section: builder.registerSection('nest', { model: z.any(), nests: ({ data }) => data }),
    });
    return { cuts: add('cuts', { gapless: true }) };
  },
});

const nest = (id, start, end, { song = 'child', speed = 1, loop = false, cast = {}, ...rest } = {}) =>
  item(id, 'nest', { start, end, data: { song, speed, loop, cast }, ...rest });
const nesting = (id, sections, rest = {}) =>
  binding(null, [track(id, sections, { type: 'nests', ...rest })], {
    id: `${id}-binding`,
    type: 'test.nests',
  });
const on = (object, type, ...sections) => binding(object, [track(`${object}-${type}`, sections, { type })]);

/** The song `song` is 10,000 ticks long and the others 100. The lamps rest at 10. */
function show(songs) {
  const objects = ['lamp', 'other', 'third'].map((id) => item(id, 'lamp', { name: id, data: { idle: 10 } }));
  const all = Object.entries(songs).map(([id, bindings]) =>
    createSong(id, { id, bindings, length: id === 'song' ? 10_000 : 100 }),
  );
  return freeze({ name: 'Show', media: [], objects, songs: all }, true);
}

const clock = [on('lamp', 'sounds', section('s', 0, 100))];
const heardAt = (run, time, id = 'lamp') => {
  run.go(time, 'Jump');
  return run.composer.object(id).state.heard;
};

describe('the time map', () => {
  it.each([
    ['plain', {}, { 999: undefined, 1000: 0, 1099: 99, 1100: undefined }],
    ['offset', { offset: 30 }, { 1000: 30, 1069: 99, 1070: undefined }],
    ['twice as fast', { speed: 2, offset: 10 }, { 1000: 20, 1039: 98, 1040: undefined }],
    ['looped at half speed', { speed: 0.5, loop: true }, { 1199: 99, 1200: 0, 1450: 25, 1500: undefined }],
    ['backwards', { speed: -1, loop: true }, { 1000: 99, 1099: 0, 1100: 99 }],
    ['slipped to before its start', { offset: -20 }, { 1019: undefined, 1020: 0 }],
  ])('%s', (_, settings, expected) => {
    const run = stage(
      show({ song: [nesting('n', [nest('a', 1000, 1500, settings)])], child: clock }),
      registry,
    );
    for (const [time, elapsed] of Object.entries(expected))
      expect(heardAt(run, Number(time))[0]?.elapsed, `at ${time}`).toBe(elapsed);
  });

  it('composes through two levels, and templates see their own song', () => {
    const songs = {
      song: [nesting('n', [nest('a', 1000, 2000, { song: 'middle', speed: 0.5 })])],
      middle: [nesting('m', [nest('b', 20, 100, { speed: -4, loop: true })])],
      child: clock,
    };
    // 1100 is 50 in the middle song, 30 into its section, and so 120 back from the end of a song of 100.
    expect(heardAt(stage(show(songs), registry), 1100)).toMatchObject([{ elapsed: 79, in: 'child' }]);
  });
});

describe('weights', () => {
  const level = (value) => [on('lamp', 'levels', section(`l${value}`, 0, 100, { level: value }))];
  const overlapping = [nesting('n', [nest('a', 0, 100), nest('b', 60, 160, { song: 'second' })])];

  it("multiplies a section's own by the nesting section's, and leaves the rest to the object", () => {
    const child = [on('lamp', 'levels', section('l', 0, 100, { level: 50, easeIn: 40 }))];
    const run = stage(show({ song: [nesting('n', [nest('a', 0, 100, { easeIn: 80 })])], child }), registry);
    run.go(20);
    expect(run.level()).toBeCloseTo(0.125 * 50 + 0.875 * 10);
  });

  it('crossfades two nested songs with no dip to the rest value', () => {
    const run = stage(show({ song: overlapping, child: level(50), second: level(90) }), registry);
    run.go(70);
    expect(run.level()).toBeCloseTo(0.75 * 50 + 0.25 * 90);
  });

  it('fades to the rest value where the later song has nothing', () => {
    const second = [on('lamp', 'levels', section('late', 50, 100))];
    const run = stage(show({ song: overlapping, child: level(50), second }), registry);
    run.go(70);
    expect(run.level()).toBeCloseTo(0.75 * 50 + 0.25 * 10);
  });

  it('leaves those of tracks that add up as they are', () => {
    const run = stage(show({ song: overlapping, child: clock, second: clock }), registry);
    expect(heardAt(run, 70).map(({ weight }) => weight)).toEqual([0.75, 0.25]);
  });

  it("lies beneath the song's own tracks", () => {
    const own = on('lamp', 'levels', section('own', 0, 100, { level: 90, easeIn: 100 }));
    const run = stage(show({ song: [own, nesting('n', [nest('a', 0, 100)])], child: level(50) }), registry);
    run.go(25);
    expect(run.level()).toBeCloseTo(0.25 * 90 + 0.75 * 50);
  });
});

describe('the cast', () => {
  const child = [on('lamp', 'sounds', section('s', 0, 100, { data: { level: 1, at: 'other' } }))];

  it('moves a role, and what refers to an object, to the stand-in', () => {
    const cast = { lamp: 'other', other: 'third' };
    const run = stage(show({ song: [nesting('n', [nest('a', 0, 100, { cast })])], child }), registry);
    expect(heardAt(run, 5)).toEqual([]);
    expect(heardAt(run, 5, 'other')).toMatchObject([{ at: 'third' }]);
    expect(run.composer.allObjects().flatMap(({ id, binding }) => (binding ? id : []))).toEqual([
      'n-binding',
      'other',
    ]);
  });

  it.each([null, 'deleted'])('leaves out a role that is given to %s', (lamp) => {
    const run = stage(
      show({ song: [nesting('n', [nest('a', 0, 100, { cast: { lamp } })])], child }),
      registry,
    );
    expect(heardAt(run, 5)).toEqual([]);
  });
});

it('fires a nested one-shot once a lap, and not for a seek or from before the section', () => {
  const fired = [];
  const songs = {
    song: [nesting('n', [nest('a', 1000, 1140, { loop: true, speed: 2, offset: 10 })])],
    child: [on('lamp', 'cues', section('early', 0, 50), section('late', 60, 61))],
  };
  const onOneShot = ({ section, missed }) =>
    fired.push([section.start, section.id.split('/').at(-1), missed]);
  const run = stage(show(songs), registry, { onOneShot });
  for (const time of [0, 1020, 1021, 1500]) run.go(time);
  run.go(0, 'Jump');
  run.go(1500, 'Jump');
  const starts = [1020, 1040, 1070, 1090, 1120];
  expect(fired).toEqual(starts.map((start, i) => [start, i % 2 ? 'early' : 'late', false]));
});

it('gives each nested enter its exit, through a lap, a mute and an edit', () => {
  const events = [];
  const songs = { song: [nesting('n', [nest('a', 1000, 1500, { loop: true })])], child: clock };
  const onLifecycle = (event) => /^\w+ s$/.test(spell(event)) && events.push(event.action);
  const run = stage(show(songs), registry, { onLifecycle });
  const after = (change) => {
    change();
    run.go(run.composer.time);
    return events.splice(0).join();
  };
  const mute = (muted) => run.edit((song) => Object.assign(song.bindings[0].tracks[0], { muted }));
  expect(after(() => run.go(1050))).toBe('enter');
  expect(after(() => run.go(1150))).toBe('exit,enter');
  expect(after(() => mute(true))).toBe('exit');
  expect(after(() => mute(false))).toBe('enter');
  expect(after(() => run.edit((song) => Object.assign(song, { name: 'Renamed' })))).toBe('');
  expect(after(() => run.edit((song) => song.bindings.pop()))).toBe('exit');
});

it("fills the gaps of an object's cuts with nested ones", () => {
  const songs = {
    song: [
      on('lamp', 'cuts', section('own', 0, 1020)),
      nesting('n', [nest('a', 1000, 1500, { speed: 0.5 })]),
    ],
    child: [on('lamp', 'cuts', section('x', 0, 40), section('y', 40, 100))],
  };
  const { sections } = stage(show(songs), registry).composer.object('lamp').sections(handles.cuts);
  expect(sections.flatMap(({ start, end }) => [start, end])).toEqual([0, 1020, 1020, 1080, 1080, 1200]);
});

describe('what cannot be played', () => {
  const causes = (songs) =>
    Object.fromEntries([...nestPlan(show(songs), registry).faults].map(([id, { cause }]) => [id, cause]));

  it('is named, and the rest plays', () => {
    const songs = {
      song: [
        nesting('n', [
          nest('gone', 0, 50, { song: 'x' }),
          nest('round', 50, 100, { song: 'back' }),
          nest('a', 200, 300),
        ]),
      ],
      back: [nesting('m', [nest('trip', 0, 50, { song: 'song' }), nest('self', 50, 100, { song: 'back' })])],
      child: clock,
    };
    expect(causes(songs)).toEqual({
      gone: 'The nested sequence is missing',
      round: "song can't contain itself, as it would through back",
      trip: "back can't contain itself, as it would through song",
      self: "back can't contain itself",
    });
    const run = stage(show(songs), registry);
    expect([heardAt(run, 60).length, heardAt(run, 250).length]).toEqual([0, 1]);
  });

  it('includes what is too deep, and what multiplies past the limit', () => {
    const chain = (length, settings) =>
      Object.fromEntries(
        Array.from({ length: length + 1 }, (_, i) => [
          `s${i}`,
          i < length ? [nesting(`t${i}`, [nest(`n${i}`, 0, 100, { song: `s${i + 1}`, ...settings })])] : [],
        ]),
      );
    expect(causes(chain(8))).toEqual({});
    expect(causes(chain(9))).toEqual({ n0: 'Sequences nest at most 8 deep' });
    expect(causes(chain(7, { loop: true, speed: 4 })).n0).toMatch('at most 10000');
  });

  it('includes the laps that a dissolve keeps alive', () => {
    const sections = [nest('a', 0, 100, { loop: true }), nest('b', 100, 2e6, { dissolve: 1.5e6 })];
    expect(causes({ song: [nesting('n', sections)], child: clock }).a).toMatch('at most 10000');
  });
});

it('gives the same state by any route, and to stateAt', () => {
  const shape = fc.record({
    start: fc.nat(90),
    length: fc.integer({ min: 1, max: 200 }),
    offset: fc.integer({ min: -20, max: 150 }),
    easeIn: fc.nat(30),
    speed: fc.constantFrom(1, 0.3, 2.5, -1, -0.7),
    loop: fc.boolean(),
    cast: fc.constantFrom({}, { lamp: 'other' }, { lamp: 'other', other: 'lamp' }),
  });
  const shapes = fc.array(shape, { minLength: 1, maxLength: 3 });
  const route = fc.array(fc.tuple(fc.nat(300), fc.constantFrom('Play', 'Scrub', 'Jump')), {
    minLength: 5,
    maxLength: 20,
  });
  const nests = (list, song) =>
    nesting(
      song,
      list.map(({ start, length, ...rest }, i) =>
        nest(`${song}${i}`, start, start + length, { song, ...rest }),
      ),
    );
  const child = [
    on('lamp', 'levels', section('a', 0, 60, { level: 50, easeIn: 20 }), section('b', 40, 90, { level: 90 })),
    on('other', 'sounds', section('s', 10, 100)),
  ];
  let moved = 0;
  fc.assert(
    fc.property(shapes, shapes, route, (outer, inner, steps) => {
      const made = show({ song: [nests(outer, 'middle')], middle: [nests(inner, 'child')], child });
      const run = stage(made, registry);
      for (const [time, type] of steps) {
        run.go(time, type);
        const fresh = stage(made, registry);
        fresh.go(time, 'Jump');
        for (const id of ['lamp', 'other']) {
          const { state } = fresh.composer.object(id);
          run.composer.object(id).stateAt(300 - time);
          expect(run.composer.object(id).stateAt(time)).toEqual(state);
          expect(run.composer.object(id).state).toEqual(state);
          if (state.level !== 10) moved++;
        }
      }
    }),
    { seed: 5, numRuns: 80 },
  );
  expect(moved).toBeGreaterThan(50);
});
