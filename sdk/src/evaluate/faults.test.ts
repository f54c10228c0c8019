import { describe, expect, it, vi } from 'vitest';
import { mixer, template } from '../index';
import { binding, registryOf, section, showOf, spell, stage, take, track } from './stage.fixture';

const lit = (id, level, options) => track(id, [section(`${id}s`, 0, 100, { level })], options);
const fuse = () => {
  throw new Error('blown fuse');
};

describe('a template that throws', () => {
  it.each(['initTemplate', 'onEnterTrack', 'onEnterSection', 'setTemplateSource', 'evaluate'])(
    'in %s switches off its own track and no other',
    (hook) => {
      const onFault = vi.fn();
      const registry = registryOf({
        bad: { createTemplate: () => ({ ...mixer(['level'])(), [hook]: fuse }) },
      });
      const bindings = [
        binding('lamp', [lit('bad', 9, { type: 'bad' })]),
        binding('other', [lit('good', 5)]),
      ];
      const { composer, go, level } = stage(showOf(bindings, { idle: 2 }), registry, { onFault });
      for (const time of [10, 20]) {
        go(time);
        expect([level(), level('other')]).toEqual([2, 5]);
      }
      expect(composer.faultOf('bad')).toBe('test.bad failed: blown fuse');
      expect(composer.faultOf('good')).toBeUndefined();
      expect(onFault).toHaveBeenCalledOnce();
    },
  );

  function failingAt50() {
    const createTemplate = template((state, [{ elapsed }]) => {
      state.level = 99;
      if (elapsed === 50) fuse();
    });
    const events = [];
    const show = showOf([binding('lamp', [lit('good', 5), lit('bad', 9, { type: 'bad' })])]);
    const onLifecycle = (event) => events.push(spell(event));
    return { events, ...stage(show, registryOf({ bad: { createTemplate } }), { onLifecycle }) };
  }

  it('leaves nothing of what it wrote in that step', () => {
    const { go, level } = failingAt50();
    go(49);
    expect(level()).toBe(99);
    go(50);
    expect(level()).toBe(5);
  });

  it('is off in `stateAt` too', () => {
    const { composer, go } = failingAt50();
    expect(composer.object('lamp').stateAt(10).level).toBe(99);
    go(50);
    expect(composer.object('lamp').stateAt(10).level).toBe(5);
  });

  it('still gets its exits', () => {
    const { go, events } = failingAt50();
    go(50);
    go(51);
    expect(events.slice(-2)).toEqual(['exit bads', 'exit bad']);
  });
});

it('holds an object whose `resolve` throws at rest', () => {
  const registry = registryOf({}, { resolve: ({ id }) => id === 'lamp' && fuse() });
  const show = showOf([binding('lamp', [lit('a', 9)]), binding('other', [lit('b', 5)])], { idle: 2 });
  const { composer, go, level } = stage(show, registry);
  go(10);
  expect([level(), level('other')]).toEqual([2, 5]);
  expect(composer.faultOf('lamp')).toBe('test.lamp failed: blown fuse');
});

describe.each([
  ['a missing plugin', { type: 'gone.thing' }, /plugin "gone", which is missing/],
  ['a newer plugin', { version: 2 }, /newer version of the plugin "test"/],
])('an item of %s is disabled, with a reason:', (_, change, reason) => {
  function spoil(find) {
    const takes = [take('take', [lit('cut', 9)])];
    const staged = stage(showOf([binding('lamp', [lit('own', 5)], { takes, activeTake: 'take' })]));
    staged.go(5);
    staged.edit((song, show) => Object.assign(find(song.bindings[0].takes[0], show), change));
    staged.go(10);
    return staged;
  }

  it.each([
    ['a section, and its track', (take) => take.tracks[0].sections.cuts],
    ['a track', (take) => take.tracks[0]],
    ['a take, and its tracks', (take) => take],
  ])('%s', (_, find) => {
    const { composer, level } = spoil(find);
    expect(level()).toBe(5);
    expect(composer.faultOf('cut')).toMatch(reason);
    expect(composer.faultOf('own')).toBeUndefined();
  });

  it('an object, and its tracks', () => {
    const { composer } = spoil((_, show) => show.objects[0]);
    expect(composer.allObjects()).toEqual([]);
    expect(composer.faultOf('lamp')).toMatch(reason);
    expect(composer.faultOf('own')).toMatch(reason);
  });
});
