import { definePlugin, seconds, template, toSeconds } from '@sequoia/sdk';
import { ViewStore } from '@sequoia/sdk/view';
import { describe, expect, it } from 'vitest';
import { keyAnimator } from './auto-key/animator';
import { moveCommand } from './auto-key/move-command';
import { fromDegrees } from './rotation';
import { curve, rehearse } from './show.fixture';

const keysOf = ({ data }, n = 0) => data.curves[n].keys.map(({ at, value }) => [toSeconds(at), value]);

describe('a field of the inspector', () => {
  function inspecting(on) {
    const made = rehearse();
    const { rehearsal, object } = made;
    const animator = keyAnimator(made.keyframes, new ViewStore({ on }));
    return {
      ...made,
      shown: (field) => animator.shown(object, field, rehearsal.world),
      edit: (field, value) => animator.edit(object, field, value, rehearsal.world),
    };
  }

  it('without auto-key is the object’s own, except while keys set it', () => {
    const { add, at, shown, edit, rehearsal, sections } = inspecting(false);
    add(0, 4, [
      curve('level', 'number', [
        [0, 0],
        [2, 50],
      ]),
    ]);
    at(5);
    expect([shown('level'), edit('level', 3)]).toEqual([undefined, undefined]);
    at(1);
    expect([shown('level'), shown('position'), edit('position', [1, 2, 3])]).toEqual([
      25,
      undefined,
      undefined,
    ]);
    const { command, args } = edit('level', 80);
    rehearsal.run(command, args);
    expect(keysOf(sections()[0])).toEqual([
      [0, 0],
      [1, 80],
      [2, 50],
    ]);
  });

  it('with auto-key writes a key, unless the field or the value can’t be one', () => {
    const { at, shown, edit, rehearsal, object } = inspecting(true);
    at(3);
    expect([edit('visible', false), edit('level', 'loud'), edit('level', null)]).toEqual(
      Array(3).fill(undefined),
    );
    const { command, args } = edit('rotation', [0, 270, 0]);
    rehearsal.run(command, args);
    expect(shown('rotation')).toEqual([0, 270, 0].map((angle) => expect.closeTo(angle)));
    expect(object.data.rotation).toEqual([0, 0, 0]);
  });
});

describe('adding keys', () => {
  it('writes handles, and a null takes off that of the key it replaces', () => {
    const { rehearsal, sections, add } = rehearse();
    const handle = { slopes: [2], reach: 0.5 };
    add(0, 4, [curve('level', 'number', [[1, 5, { in: handle }]])]);
    rehearsal.run('keyframes.write', {
      object: 'Thing',
      keys: { level: [{ at: '1s', in: null, out: handle }] },
    });
    expect(sections()[0].data.curves[0].keys).toEqual([
      { at: seconds(1), value: 5, interpolation: 'linear', out: handle },
    ]);
  });

  it('makes a track and a section, and keys the value as it is unless one is given', () => {
    const { rehearsal, sections, at } = rehearse();
    at(2.01);
    rehearsal.run('keyframes.add', { object: 'Thing', property: 'level', interpolation: 'linear' });
    rehearsal.run('keyframes.add', { object: 'Thing', property: 'level', at: '120f', value: 30 });
    rehearsal.run('keyframes.add', { object: 'Thing', property: 'level', at: '3s' });
    expect(sections()).toMatchObject([{ start: 0, end: seconds(180) }]);
    expect(keysOf(sections()[0])).toEqual([
      [2, 10],
      [3, 20],
      [4, 30],
    ]);
  });

  it('fills only the gap between sections, and counts from a trimmed section’s own start', () => {
    const { rehearsal, sections, add } = rehearse();
    add(2, 4, [], { offset: seconds(1) });
    add(10, 12, []);
    rehearsal.run('keyframes.write', {
      object: 'Thing',
      keys: { free: [3, 5, 6].map((n) => ({ at: `${n}s`, value: n })) },
    });
    expect(sections().map(({ start, end }) => [start, end].map(toSeconds))).toEqual([
      [2, 4],
      [4, 10],
      [10, 12],
    ]);
    expect(
      sections()
        .slice(0, 2)
        .map((one) => keysOf(one)),
    ).toEqual([
      [[2, 3]],
      [
        [1, 5],
        [2, 6],
      ],
    ]);
  });

  it.each([
    [{ object: 'Nobody' }, 'There is no object "Nobody"'],
    [{ property: 'secret' }, 'Thing has no value "secret"; it has position, rotation'],
    [{ value: 101 }, "level can't be more than 100"],
    [{ value: '#ffffff' }, 'level takes one number'],
    [{ property: 'position', value: [1, 2] }, 'position takes a list of 3 numbers'],
    [{ property: 'rotation', value: [0, 0, 0, 0] }, 'rotation takes a list of 3 numbers'],
    [{ at: '200s' }, 'That time is outside the song'],
    [{ section: 'nope' }, 'Thing has no keyframe section "nope"'],
  ])('refuses %j, and changes nothing', (args, why) => {
    const { rehearsal, object } = rehearse();
    expect(() => rehearsal.run('keyframes.add', { object: 'Thing', property: 'level', ...args })).toThrow(
      why,
    );
    expect(object.binding.tracks).toEqual([]);
  });

  it('refuses the key that is one too many', () => {
    const { rehearsal, add } = rehearse();
    add(0, 10, [
      curve(
        'free',
        'number',
        Array.from({ length: 10_000 }, (_, i) => [i + 1, 0]),
      ),
    ]);
    expect(() => rehearsal.run('keyframes.add', { object: 'Thing', property: 'free' })).toThrow(
      'at most 10000 keys',
    );
  });
});

describe('changing keys', () => {
  function keyed() {
    const made = rehearse();
    const { id } = made.add(10, 20, [
      curve('free', 'number', [
        [0, 1],
        [1, 2],
        [2, 3],
      ]),
    ]);
    const run = (name, args) =>
      made.rehearsal.run(`keyframes.${name}`, { section: id, property: 'free', ...args });
    return { ...made, run };
  }

  it('moves several at once, past each other and onto one, which is replaced', () => {
    const { run, sections } = keyed();
    run('change', {
      keys: [
        { key: '10s', at: '12s' },
        { key: '11s', at: '10s', value: 9 },
      ],
    });
    expect(keysOf(sections()[0])).toEqual([
      [0, 9],
      [2, 1],
    ]);
  });

  it('removes keys, and the curve with the last', () => {
    const { run, sections } = keyed();
    expect(() => run('remove', { keys: ['10.5s'] })).toThrow('free has no key at 10.5s');
    run('remove', { keys: ['11s'] });
    expect(keysOf(sections()[0])).toEqual([
      [0, 1],
      [2, 3],
    ]);
    run('remove', {});
    expect(sections()[0].data.curves).toEqual([]);
  });
});

describe('moving an object', () => {
  /** Each call of `move` is a proposal of one drag, and `drop` commits it. */
  function dragging(on, data?) {
    const made = rehearse(data);
    const command = moveCommand(made.keyframes, new ViewStore({ on }));
    const { world } = made.rehearsal;
    let proposal = [];
    const run = (...given) => {
      proposal = given;
    };
    const context = { world, drag: {}, run };
    const move = (values) => command.run({ object: made.object.id, values }, context);
    return { ...made, move, drop: () => made.rehearsal.run(...proposal) };
  }

  it('without auto-key changes its own settings, within their bounds and spelt as they were', () => {
    const { move, drop, object } = dragging(false, { rotation: [120, 350, 0] });
    move({ scale: [2, -1, 1], rotation: fromDegrees([130, -5, 0]) });
    drop();
    expect(object.data).toMatchObject({ scale: [2, 0.001, 1], rotation: [130, 355, 0] });
    expect(object.binding.tracks).toEqual([]);
  });

  it('without auto-key writes a key where keys would hide a change of its settings', () => {
    const { move, drop, add, at, sections } = dragging(false);
    add(0, 2, [curve('position', 'vector', [[0, [0, 0, 0]]])]);
    at(1);
    move({ position: [1, 0, 0] });
    drop();
    expect(keysOf(sections()[0]).at(-1)).toEqual([1, [1, 0, 0]]);
  });

  it('never takes the place that another track gives for its own', () => {
    const { move, drop, at, object, rehearsal } = dragging(false, { position: [1, 0, 1] });
    const walker = definePlugin((builder) =>
      builder.registerSharedTrack('walks', {
        section: builder.registerSection('walk', {}),
        fits: () => true,
        createTemplate: template((state) => {
          state.position = [5, state.position[1], 6];
          state.rotation = fromDegrees([0, 90, 0]);
        }),
      }),
    );
    rehearsal.addSection(object, rehearsal.load('walker', walker), { start: 0, end: seconds(2) });
    at(1);
    move({ position: [5, 2, 6] });
    drop();
    expect(object.data.position).toEqual([1, 2, 1]);
    expect(() => move({ position: [5.25, 2, 6] })).toThrow('A track has moved');
    expect(() => move({ rotation: fromDegrees([0, 105, 0]) })).toThrow('A track has moved');
  });

  it('with auto-key leaves one key at the playhead, and the settings alone', () => {
    const { move, drop, object, at, sections } = dragging(true);
    at(3);
    for (const x of [1, 2]) move({ position: [x, 0, 0] });
    drop();
    expect(keysOf(sections()[0])).toEqual([[3, [2, 0, 0]]]);
    expect(object.data.position).toEqual([0, 0, 0]);
  });

  it('while playing keeps the corners of the move, in place of the keys that it passes', () => {
    const { move, drop, at, add, sections } = dragging(true);
    add(0, 10, [
      curve(
        'position',
        'vector',
        [0, 1.5, 9].map((time) => [time, [7, 7, 7]]),
      ),
    ]);
    for (let tenth = 0; tenth <= 20; tenth++) {
      at(1 + tenth / 10);
      move({ position: [Math.min(tenth, 10), 0, 0], rotation: fromDegrees([0, tenth * 18, 0]) });
    }
    drop();
    const [section] = sections();
    expect(keysOf(section).map(([time, [x]]) => [time, x])).toEqual([
      [0, 7],
      [1, 0],
      [2, 10],
      [3, 10],
      [9, 7],
    ]);
    // A whole turn is a straight line in degrees, but two keys alone would not turn at all.
    expect(at(2.25).rotation.map(Math.abs)).toEqual(
      fromDegrees([0, 225, 0]).map((one) => expect.closeTo(Math.abs(one))),
    );
  });
});
