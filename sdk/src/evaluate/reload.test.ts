import { expect, test } from 'vitest';
import { createBinding, createObject, createSection, createSong, createTrack } from '../model/create';
import { definePlugin } from '../plugin/custom-builder';
import { pointAt } from '../plugin/query';
import { Registry } from '../plugin/registry';
import { ticks } from '../time/ticks';
import { Composer } from './composer';
import { template } from './eval-template';

const lamps = definePlugin((builder) => builder.registerBinding('lamp', { restState: () => ({ level: 0 }) }));

/** A one-shot track for another plugin's binding, and one that is bound to nothing. */
const effects = (level, heard) =>
  definePlugin((builder) => {
    const section = builder.registerSection('flash', {});
    const write = template((state) => Object.assign(state, { level }));
    const createTemplate = () => ({
      ...write(),
      onEnterSection: () => heard.push(`enter ${level}`),
      onExitSection: () => heard.push(`exit ${level}`),
    });
    return {
      flashes: builder.registerTrack('flashes', {
        binding: builder.use(lamps),
        section,
        oneShot: true,
        createTemplate,
      }),
      notes: builder.registerTrack('notes', { section, createTemplate: template(() => heard.push('note')) }),
    };
  });

function setUp(options = {}) {
  const heard = [];
  const registry = new Registry();
  const lamp = createObject(registry.add('lamps', lamps), 'Lamp');
  const { flashes, notes } = registry.add('effects', effects(1, heard));
  const trackOf = (type, start, end) => createTrack(type, [createSection(type, { start, end })]);
  const bindings = [
    createBinding(lamp, { tracks: [trackOf(flashes, 10, 100)] }),
    createBinding(notes.binding, { tracks: [trackOf(notes, 200, 300)] }),
  ];
  const song = createSong('Song', { bindings });
  const show = { name: 'Show', media: [], objects: [lamp], songs: [song] };
  const composer = new Composer(registry, { onOneShot: () => heard.push('fire'), ...options });
  const play = (from, to) => {
    composer.load(show, song.id);
    composer.evaluate(ticks(from), ticks(to), 'Play');
  };
  return { heard, registry, composer, lamp, play };
}

test('a reload in mid-section swaps the template, exits and enters, and fires nothing again', () => {
  const { heard, registry, composer, lamp, play } = setUp();
  play(0, 20);
  const object = composer.object(lamp.id);
  const next = new Registry();
  next.carry('lamps', registry);
  next.add('effects', effects(2, heard));
  registry.become(next, ['lamps', 'effects']);
  play(20, 30);
  expect(composer.object(lamp.id)).toBe(object);
  expect(object.state).toEqual({ level: 2 });
  expect(heard).toEqual(['enter 1', 'fire', 'exit 1', 'enter 2']);
});

test('a track that is bound to nothing just runs, and with `only` the rest waits until it is asked for', () => {
  const { heard, composer, lamp, play } = setUp({ only: (type) => type === 'effects.notes' });
  play(0, 250);
  play(250, 50);
  expect(heard).toEqual(['note']);
  expect(composer.object(lamp.id).state).toEqual({ level: 1 });
  play(50, 150);
  expect(composer.object(lamp.id).state).toEqual({ level: 0 });
});

test('a query that throws switches off the object that was asked, and not the one that asked', () => {
  const registry = new Registry();
  const broken = definePlugin((builder) => {
    const prop = builder.registerBinding('prop', { restState: () => ({}) });
    builder.registerQuery(prop, pointAt, () => {
      throw new Error('Lost');
    });
    return prop;
  });
  const prop = createObject(registry.add('props', broken), 'Prop');
  const following = definePlugin((builder) =>
    builder.registerBinding('camera', {
      restState: () => ({ aim: 'nowhere' }),
      resolve({ state }, world) {
        state.aim = world.ask(prop.id, pointAt, 'head', world.time) ? 'prop' : 'stage';
      },
    }),
  );
  const camera = createObject(registry.add('cameras', following), 'Camera');
  const song = createSong('Song');
  const composer = new Composer(registry);
  composer.load({ name: 'Show', media: [], objects: [camera, prop], songs: [song] }, song.id);
  composer.evaluate(ticks(0), ticks(0), 'Jump');
  expect(composer.object(camera.id).state).toEqual({ aim: 'stage' });
  expect([composer.faultOf(camera.id), composer.faultOf(prop.id)]).toEqual([
    undefined,
    'props.prop failed: Lost',
  ]);
});
