import { describe, expect, it, vi } from 'vitest';
import { createBinding, defineQuery, template, z } from '../index';
import { binding, item, registryOf, section, showOf, spyTemplate, stage, track } from './stage.fixture';

const show = showOf([binding('lamp', [track('t', [section('a', 0, 100, { level: 8, easeIn: 80 })])])]);

describe('`stateAt`', () => {
  it('answers for another time, and disturbs neither the state nor the hooks', () => {
    const hook = vi.fn();
    const createTemplate = spyTemplate((name) => name.startsWith('on') && hook());
    const { composer, go, level } = stage(show, registryOf({ levels: { createTemplate } }));
    go(10);
    hook.mockClear();
    expect([40, 100].map((time) => composer.object('lamp').stateAt(time).level)).toEqual([4, 0]);
    expect(level()).toBe(1);
    expect(hook).not.toHaveBeenCalled();
  });

  it('leaves out what `resolve` adds', () => {
    const resolve = ({ state, live }) => Object.assign(state, { level: state.level + live.boost });
    const { composer, go, level } = stage(
      show,
      registryOf({}, { resolve, live: z.object({ boost: z.number().default(0) }) }),
    );
    composer.load(show, 'song', { lamp: { boost: 100 } });
    go(40);
    expect([level(), composer.object('lamp').stateAt(40).level]).toEqual([104, 4]);
  });
});

it('answers a query only for objects of a type that registered it', () => {
  const levelAt = defineQuery('levelAt');
  const registry = registryOf();
  const lamp = registry.bindings.get('test.lamp');
  registry.add('meter', {
    setup: (builder) => builder.registerQuery(lamp, levelAt, (object, _, time) => object.stateAt(time).level),
  });
  const { composer } = stage(show, registry);
  expect(composer.ask('lamp', levelAt, 20)).toBe(2);
  expect(composer.ask('nobody', levelAt, 20)).toBeUndefined();
  expect(composer.ask('lamp', defineQuery('other'))).toBeUndefined();
});

it('resolves pose, then cameras, then look-at, then springs, whatever the order of the bindings', () => {
  const order = [];
  const registry = registryOf();
  const types = registry.add('rig', {
    setup: (builder) =>
      ['springs', 'camera', 'pose', 'lookAt'].map((phase) =>
        builder.registerBinding(phase, { phase, restState: () => ({}), resolve: () => order.push(phase) }),
      ),
  });
  const { edit, go } = stage(show, registry);
  edit((song) => song.bindings.push(...types.map((type) => createBinding(type))));
  go(0);
  expect(order).toEqual(['pose', 'camera', 'lookAt', 'springs']);
});

it('counts a section’s elapsed time from its offset', () => {
  const createTemplate = template((state, [{ elapsed }]) => Object.assign(state, { level: elapsed }));
  const trimmed = showOf([binding('lamp', [track('t', [section('a', 100, 200, { offset: 30 })])])]);
  const { go, level } = stage(trimmed, registryOf({ levels: { createTemplate } }));
  go(105);
  expect(level()).toBe(35);
});

describe('rest values', () => {
  it('hold an object that the song does not use, and follow edits', () => {
    const { edit, go, level } = stage(show);
    edit((_, show) => show.objects.push(item('spare', 'lamp', { data: { idle: 3 } })));
    go(1);
    expect(level('spare')).toBe(3);
    edit((_, show) => Object.assign(show.objects[1].data, { idle: 4 }));
    go(1);
    expect(level('spare')).toBe(4);
  });

  it('may gain a key with an edit', () => {
    const restState = ({ idle }) => (idle ? { level: idle, glow: true } : { level: 0 });
    const { composer, edit, go } = stage(show, registryOf({}, { restState }));
    go(90);
    edit((_, show) => Object.assign(show.objects[0].data, { idle: 1 }));
    go(90);
    expect(composer.object('lamp').state).toEqual({ level: 8, glow: true });
  });
});
