import { describe, expect, it } from 'vitest';
import { definePlugin } from '../index';
import { Registry } from '../internal';
import fogger from './fogger.fixture';

const restState = () => ({});
const command = { kind: 'live', title: 'Go', run() {} };
const lamp = definePlugin((builder) => builder.registerBinding('lamp', { restState }));
const adding =
  (setup, registry = new Registry()) =>
  () =>
    registry.add('mine', definePlugin(setup));

describe('the registry', () => {
  it('prefixes type ids with the plugin’s, and not command ids', () => {
    const registry = new Registry();
    expect(registry.add('stage', lamp).id).toBe('stage.lamp');
    adding((builder) => builder.registerCommand('lamp.go', command), registry)();
    expect([...registry.commands.keys()]).toEqual(['lamp.go']);
  });

  it('counts a type’s version from its migrations', () => {
    const migrations = [(data) => data, (data) => data];
    expect(adding((builder) => builder.registerSection('a', { migrations }))().version).toBe(3);
  });

  it('keeps nothing of a plugin that throws, and takes it once mended', () => {
    const registry = new Registry();
    const broken = (builder) => {
      fogger.setup(builder);
      builder.registerCommand('fog.go', command);
      throw new Error('halfway');
    };
    expect(adding(broken, registry)).toThrow('halfway');
    expect(registry).toEqual(new Registry());
    registry.add('mine', fogger);
    expect([...registry.takes.keys()]).toEqual(['mine.pass']);
  });

  it('derives the binding-to-track map, with the tracks that other plugins add', () => {
    const registry = new Registry();
    registry.add('fog', fogger);
    const binding = registry.add('stage', lamp);
    expect(registry.tracksOf(binding)).toEqual([]);
    adding((builder) => {
      builder.registerTrack('glow', {
        binding: builder.use(lamp),
        section: builder.registerSection('glow', {}),
      });
    }, registry)();
    const ids = [...registry.bindings.values()].map((one) => registry.tracksOf(one).map(({ id }) => id));
    expect(ids).toEqual([['fog.bursts'], ['mine.glow']]);
  });
});

describe('the registry refuses', () => {
  it('a name used twice in one plugin', () => {
    expect(adding((builder) => [lamp.setup(builder), lamp.setup(builder)])).toThrow('"mine.lamp" is already');
  });

  it('a command that the app or another plugin has', () => {
    const registry = new Registry(new Set(['undo']));
    registry.add(
      'first',
      definePlugin((builder) => builder.registerCommand('go', command)),
    );
    for (const id of ['undo', 'go']) {
      expect(adding((builder) => builder.registerCommand(id, command), registry)).toThrow(
        `"${id}" is already`,
      );
    }
  });

  it('a name with a dot', () => {
    expect(adding((builder) => builder.registerSection('a.b', {}))).toThrow('is not a name');
  });

  it('a handle from another registry, and a plugin that is not loaded', () => {
    const binding = new Registry().add('stage', lamp);
    const setup = (builder) =>
      builder.registerTrack('t', { binding, section: builder.registerSection('s', {}) });
    expect(adding(setup)).toThrow('needs a handle');
    expect(adding((builder) => builder.use(lamp))).toThrow('does not build on');
  });

  it('a take with a track of another binding', () => {
    const registry = new Registry();
    registry.add('fog', fogger);
    const tracks = [...registry.tracks.values()];
    const setup = (builder) => builder.registerTake('pass', { binding: lamp.setup(builder), tracks });
    expect(adding(setup, registry)).toThrow('fog.bursts is for fog.fogger');
  });
});
