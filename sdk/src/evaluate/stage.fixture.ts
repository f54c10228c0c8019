import { freeze, produce } from 'immer';
import { createSong, mixer, z } from '../index';
import { Composer, Registry } from '../internal';

/** Items with readable ids, of the plugin `test`. */
export const item = (id, type, rest = {}) => ({ id, type: `test.${type}`, version: 1, data: {}, ...rest });

export const section = (id, start, end, { level = 1, ...rest } = {}) =>
  item(id, 'look', { start, end, data: { level }, ...rest });

export const track = (id, sections = [], { type = 'levels', ...rest } = {}) =>
  item(id, type, { sections: Object.fromEntries(sections.map((one) => [one.id, one])), ...rest });

export const take = (id, tracks, rest = {}) => item(id, 'pass', { name: id, tracks, ...rest });

export const binding = (object, tracks, rest = {}) => ({
  id: `${object}-binding`,
  type: 'test.lamp',
  object,
  tracks,
  takes: [],
  activeTake: null,
  ...rest,
});

/** A frozen show of one song, `song`, with a lamp that rests at `idle` for each binding. */
export function showOf(bindings, { idle = 0, ...song } = {}) {
  const objects = bindings.map(({ object }) => item(object, 'lamp', { name: object, data: { idle } }));
  const songs = [createSong('Song', { id: 'song', bindings, ...song })];
  return freeze({ name: 'Show', media: [], objects, songs }, true);
}

const lampModel = z.object({ idle: z.number().default(0) });
const lookModel = z.object({ level: z.number().default(1) });

/** The plugin `test`: a lamp, a take, and a track type for each entry of `tracks`. */
export function registryOf(tracks = {}, lampOptions = {}) {
  const registry = new Registry();
  registry.add('test', {
    setup(builder) {
      const restState = ({ idle }) => ({ level: idle });
      const binding = builder.registerBinding('lamp', { model: lampModel, restState, ...lampOptions });
      const section = builder.registerSection('look', { model: lookModel });
      const all = { levels: { createTemplate: mixer(['level']) }, cues: { oneShot: true }, ...tracks };
      for (const [name, options] of Object.entries(all)) {
        builder.registerTrack(name, { binding, section, ...options });
      }
      builder.registerTake('pass', { binding, tracks: [] });
    },
  });
  return registry;
}

/** A composer with `show` loaded, and short ways to step and edit it. */
export function stage(show, registry = registryOf(), options = {}) {
  const composer = new Composer(registry, options);
  composer.load(show, 'song');
  return {
    composer,
    go: (to, type = 'Play') => composer.evaluate(composer.time, to, type),
    level: (id = 'lamp') => composer.object(id).state.level,
    edit(change) {
      const next = produce(composer.show, (draft) => void change(draft.songs[0], draft));
      composer.load(next, 'song');
    },
  };
}

/** A level mixer that tells `report` of each call but `evaluate`, with the call's arguments. */
export function spyTemplate(report) {
  return () => {
    const inner = mixer(['level'])();
    const hooks = [
      'onStart',
      'onPause',
      'onStop',
      'onEnterTrack',
      'onExitTrack',
      'onEnterSection',
      'onExitSection',
    ];
    const spies = [...hooks, 'initTemplate', 'setTemplateSource'].map((name) => [
      name,
      (...args) => {
        report(name, ...args);
        inner[name]?.(...args);
      },
    ]);
    return { ...inner, ...Object.fromEntries(spies) };
  };
}

/** A lifecycle event as `enter a`. */
export const spell = (event) => `${event.action} ${event[event.level].id}`;
